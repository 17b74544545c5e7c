import sys

from ankyra.conformance import check
from ankyra.routing.matrix import installed

if len(sys.argv) != 2 or sys.argv[1] not in installed():
    sys.exit(f"usage: python -m ankyra.conformance NAME, where NAME is one of {', '.join(installed())}")
report = check(installed()[sys.argv[1]])
for kind, lines in (("abstained", report.abstained), ("FAILED", report.failed)):
    for line in lines:
        print(f"{kind}: {line}")
print(f"{report.passed} passed, {len(report.failed)} failed, {len(report.abstained)} skipped")
sys.exit(1 if report.failed or not report.passed else 0)
