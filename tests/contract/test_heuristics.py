"""Checks 2 to 4. A row is a text with its quote in square brackets (or quoted whole), and a formula."""

import re

import pytest

from ankyra.contract import admit
from ankyra.language import load


def rows(table):
    return [tuple(map(str.strip, line.split(" :: "))) for line in table.strip().splitlines()]


def code(marked, formula, line="f:"):
    quote = re.search(r"\[(.*)\]", marked)
    text = marked.replace("[", "").replace("]", "").replace("\\n", "\n")
    admission = admit(load(f'{line} {formula} @ "{quote[1] if quote else text}"\nask true'), text)
    assert admission.unchecked == []
    return next((rejection.code for rejection in admission.rejected.values()), None)


RIGHT = """
Mia is a rower. :: rower(mia)
Mia owns a café. :: owns(mia, cafe)
Mia is not a rower. :: not rower(mia)
Mia isn't a rower. :: not Rower(mia)
Mia cannot swim. :: cannot_swim(mia)
Mia cannot swim. :: not can_swim(mia)
Mia is unhappy. :: not happy(mia)
Mia is not happy. :: unhappy(mia)
Mia lacks a permit. :: not has_permit(mia)
Mia wrote the log. :: writes(mia, log)
Mia rows but does not swim. :: rows(mia) and not swims(mia)
Mia does not swim, and Leo rows. :: not swims(mia) and rows(leo)
Mia rows, but Leo does not. :: rows(mia) and not rows(leo)
Mia is the cox of Tern but is not seated in Gull. :: seated(tern, cox) = mia
Mia trusts Leo but not Kai. :: trusts(mia, leo) and not trusts(mia, kai)
Neither Mia nor Leo swims. :: not (swims(mia) or swims(leo))
Mia is not a rower, a diver or a judge. :: not rower(mia) and not diver(mia) and not judge(mia)
Mia, who does not swim, is a rower. :: rower(mia) and not swims(mia)
Mia is a rower with no boat. :: rower(mia)
Mia is not only tall but also strong. :: tall(mia) and strong(mia)
It is false that Mia rows. :: not rows(mia)
It is not true that Mia does not row. :: rows(mia)
Mia is a rower. [She is tall.] :: tall(mia)
Mia is a rower. [So is Leo.] :: rower(leo)
The pier is in Oslo. :: located_in(pier, oslo)
Mia is a rower. :: is_a(mia, rower)
[Mia rows], and if it snows she skis. :: rows(mia)
If it snows, Mia skis; [Leo rows]. :: rows(leo)
If it snows, Mia skis. [It snows] today. :: snows
Mia rows even if it snows. :: rows(mia)
When the race ended, [Mia was tired]. :: tired(mia)
If it snows, Mia skis. :: snows -> skis(mia)
Mia skis if, but only if, it snows. :: skis(mia) <-> snows
Rex is Mia's dog. :: dog(rex) and owns(mia, rex)
[Mia has 3 oars], How many has Leo? :: mia = 3
Mia skis unless it thaws. :: thaws or skis(mia)
If he works overtime, he gets $30 an hour. :: overtime_rate = 30
No rower is lazy. :: forall x. rower(x) -> not lazy(x)
Mia is 18 or older. :: age(mia) >= 18
Mia may take tea or coffee. :: may_take(mia, tea)
The crate holds no more than 40 jars. :: capacity = 40
Six pupils did not come. :: absent = 6
A quarter of the jars broke. :: broken = jars / 4
The deposit is 25% of the fee. :: deposit = fee / 4
Leo has three fewer oars than Mia. :: leo = mia - 3
Mia and Leo row in different boats. :: boat(mia) != boat(leo)
Мия — врач. :: врач(Мия)
Мия не врач, а пилот. :: not врач(Мия) and пилот(Мия)
Мия любит Льва и не боится собак. :: любит(Мия, Лев) and not боится(Мия, собака)
Мия пишет. :: писать(Мия)
У Мии нет лодки. :: not есть_лодка(Мия)
Ни один пилот не курит. :: forall x. пилот(x) -> not курит(x)
Если идёт снег, Мия катается на лыжах. :: снег -> катается(Мия)
Когда гонка закончилась, [Мия устала]. :: устала(Мия)
Весло стоит две тысячи триста рублей. :: цена_весла = 2300
Неверно, что Мия курит. :: not курит(Мия)
小林是学生。 :: 学生(小林)
小林不是医生，而是老师。 :: not 医生(小林) and 老师(小林)
小林非常高兴。 :: 高兴(小林)
小林不会游泳。 :: not 会游泳(小林)
小林不会游泳。 :: 不会游泳(小林)
小林没有车。 :: not 有车(小林)
如果下雪，小林就滑雪。 :: 下雪 -> 滑雪(小林)
所有学生都不抽烟。 :: forall x. 学生(x) -> not 抽烟(x)
一张票三十五元。 :: 票价 = 35
"""

WRONG = """
Mia [is a] rower. :: rower(mia) :: scrap
[Mia] is a rower. :: rower(mia) :: scrap
The deal is il[legal under the rules]. :: legal(deal) :: quote_not_found
An oar [costs $5]4. :: cost = 5 :: quote_not_found
If [it snows today], Mia skis. :: snows :: lifted_clause
If it snows, [Mia goes skiing]. :: skis(mia) :: lifted_clause
If it snows, Mia skis. :: skis(mia) :: lifted_clause
If it snows, Mia skis. :: snows and skis(mia) :: lifted_clause
If it snows, Mia skis. :: snows and (snows -> skis(mia)) :: lifted_clause
If it snows Mia skis. :: skis(mia) :: lifted_clause
[Mia skis] unless it thaws. :: skis(mia) :: lifted_clause
[Mia skis] only if it snows. :: skis(mia) :: lifted_clause
When it snows, [Mia skis]. :: skis(mia) :: lifted_clause
If it snows, Mia skis, and [Leo skates]. :: skates(leo) :: lifted_clause
If it snows, [the fee is 7 euros]. :: fee = 7 :: lifted_clause
If it snows, [all rowers rest]. :: forall x. rower(x) -> rests(x) :: lifted_clause
If [it snows or hails], Mia rests. :: snows or hails :: lifted_clause
If someone rows, they are strong. :: forall x. strong(x) :: lifted_clause
Leo rows. If it snows, Mia skis. :: skis(mia) :: lifted_clause
Mia may race if:\\n- [she is fit]\\n- she has a boat :: fit(mia) :: lifted_clause
It is not true that [Mia rows]. :: rows(mia) :: lifted_clause
Leo denies that [all rowers swim]. :: forall x. rower(x) -> swims(x) :: lifted_clause
Nobody knows whether [Mia rows]. :: rows(mia) :: lifted_clause
Mia is a rower or a diver. :: rower(mia) :: lifted_clause
Either [Mia rows] or Leo swims. :: rows(mia) :: lifted_clause
Mia is a rower. :: not rower(mia) :: polarity
Mia doesn’t row. :: rows(mia) :: polarity
Mia never [rows at night]. :: rows_at_night(mia) :: polarity
Mia is no longer a rower. :: rower(mia) :: polarity
Mia is unhappy. :: happy(mia) :: polarity
The lamp is not on. :: on(lamp) :: polarity
Mia can swim. :: cannot_swim(mia) :: polarity
Mia rows but does not swim. :: not rows(mia) :: polarity
Mia rows, but Leo does not. :: rows(leo) :: polarity
Mia trusts Leo but not Kai. :: trusts(mia, kai) :: polarity
Neither Mia nor [Leo swims]. :: swims(leo) :: polarity
Mia is not tall and strong. :: tall(mia) :: polarity
Mia is not a rower or a diver. :: diver(mia) :: polarity
No [rower is lazy]. :: forall x. rower(x) -> lazy(x) :: polarity
Rowers do not smoke. :: forall x. rower(x) -> smokes(x) :: polarity
The fee is not 7 euros. :: fee = 7 :: polarity
Mia and Leo row in different boats. :: boat(mia) = boat(leo) :: polarity
Mia is a rower. :: champion(mia) :: unknown_predicate
Mia is a rower. :: champion_rower(mia) :: unknown_predicate
Mia fears Rex. :: owns(mia, rex) :: unknown_predicate
Mia bakes apple dumplings. :: bad(mia) :: unknown_predicate
Mia has a car. :: has_card(mia) :: unknown_predicate
Mia has a card. :: has_car(mia) :: unknown_predicate
[Mia is a rower.] Is Mia a champion? :: champion(mia) :: unknown_predicate
[Mia is a rower.] Leo is a champion. :: champion(mia) :: misplaced_quote
[Mia is a rower.] Leo is a champion. :: rower(leo) :: misplaced_quote
[Mia is a rower.] Is Leo a rower? :: rower(leo) :: misplaced_quote
[Mia knows Leo.] Kai trusts Mia. :: trusts(mia, leo) :: misplaced_quote
[Boats float.] Rowers are strong. :: forall x. rower(x) -> strong(x) :: misplaced_quote
[Rowers are tall.] Rowers are strong. :: forall x. rower(x) -> strong(x) :: misplaced_quote
An oar costs $36. :: cost = 63 :: number_not_in_text
An oar costs twenty-five euros. :: cost = 20 :: number_not_in_text
Mia buys 3 oars at $6 each. :: total = 18 :: number_not_in_text
[An oar costs $36.] A boat costs $900. :: oar = 900 :: number_not_in_text
An oar costs $36. :: cost in 63..63 :: number_not_in_text
An oar costs $36. :: exists n: 63..63. cost = n :: number_not_in_text
Если [идёт снег], Мия катается. :: снег :: lifted_clause
[Мия катается], если идёт снег. :: катается(Мия) :: lifted_clause
Неверно, что [Мия курит]. :: курит(Мия) :: lifted_clause
Мия врач или пилот. :: врач(Мия) :: lifted_clause
Мия не курит. :: курит(Мия) :: polarity
Мия не врач, а пилот. :: not пилот(Мия) :: polarity
Ни один пилот не курит. :: forall x. пилот(x) -> курит(x) :: polarity
Мия — врач. :: пилот(Мия) :: unknown_predicate
Мия — врач. :: враг(Мия) :: unknown_predicate
Весло стоит сорок пять рублей. :: цена = 54 :: number_not_in_text
[Лодки плавают.] Пилоты летают. :: forall x. пилот(x) -> летает(x) :: misplaced_quote
如果[今天下雪]，小林就滑雪。 :: 下雪 :: lifted_clause
只要下雪，[小林就滑雪]。 :: 滑雪(小林) :: lifted_clause
小林不是医生。 :: 医生(小林) :: polarity
小林是学生。 :: not 学生(小林) :: polarity
小林是学生。 :: 医生(小林) :: unknown_predicate
一张票三十五元。 :: 票价 = 53 :: number_not_in_text
[船会漂浮。]学生都读书。 :: forall x. 学生(x) -> 读书(x) :: misplaced_quote
"""

SUPPOSED = """
If [Mia rows], is she strong? :: rows(mia)
[If Mia rows] is the boat full? :: rows(mia)
Is Mia strong [if she rows]? :: rows(mia)
If Mia rows, and [if Leo swims], then who wins? :: swims(leo)
Assuming [an oar costs $9], which is cheap, what do two cost? :: oar = 9
How long does it take to paint [12 wooden oars]? :: oars = 12
Если [Мия курит], здорова ли она? :: курит(Мия)
Сколько стоят вёсла, если [Мия купила три весла]? :: вёсла = 3
如果[小林是学生]，他会游泳吗？ :: 学生(小林)
"""

NOT_SUPPOSED = """
If Mia rows, [is she strong]? :: strong(mia) :: quote_in_question
If Mia rows, is she strong? :: strong(mia) :: quote_in_question
If [Mia rows], is she strong? :: strong(mia) :: unknown_predicate
If [Mia does not row], is she strong? :: rows(mia) :: polarity
If [Mia rows] or swims, is she strong? :: rows(mia) :: lifted_clause
Is it true that [Mia rows]? :: rows(mia) :: quote_in_question
Can you tell me if [Mia rows]? :: rows(mia) :: quote_in_question
Is it true that if Mia rows, [she is strong]? :: strong(mia) :: quote_in_question
If Mia rows, does [an oar cost $9]? :: oar = 9 :: quote_in_question
If [Mia rows], she is strong. Is she strong? :: rows(mia) :: lifted_clause
Если Мия курит, [здорова ли она]? :: здорова(Мия) :: quote_in_question
如果小林是学生，[他会游泳]吗？ :: 会游泳(小林) :: quote_in_question
"""


@pytest.mark.parametrize(("text", "formula"), rows(RIGHT))
def test_a_right_statement_is_admitted(text, formula):
    assert code(text, formula) is None


@pytest.mark.parametrize(("text", "formula", "expected"), rows(WRONG))
def test_a_wrong_statement_is_rejected(text, formula, expected):
    assert code(text, formula) == expected


@pytest.mark.parametrize(("text", "formula"), rows(SUPPOSED))
def test_only_a_given_quotes_a_supposition(text, formula):
    assert code(text, formula, "given") is None
    assert code(text, formula) == "quote_in_question"


@pytest.mark.parametrize(("text", "formula", "expected"), rows(NOT_SUPPOSED))
def test_a_given_does_not_quote_what_is_asked(text, formula, expected):
    assert code(text, formula, "given") == expected


@pytest.mark.parametrize(
    "text",
    ["Mia ist eine Ruderin.", "Mia es una remera.", "Мія — лікарка, і вона їсть.", "ミアは学生です。", "Η Μία τρέχει."],
)
def test_another_language_is_admitted_and_reported(text):
    admission = admit(load(f'f: rower(mia) and age = 30 @ "{text}"'), text)
    assert admission.rejected == {}
    assert admission.unchecked == ["lifted_clause", "polarity", "unknown_predicate", "number_not_in_text"]


def test_a_message_says_what_to_repair():
    admission = admit(load('f: cost = 6.3 @ "costs $3.60"'), "An oar\ncosts $3.60.")
    assert [rejection.message for rejection in admission.rejected.values()] == [
        '"An oar costs $3.60." does not have 6.3: use its numbers, and state the rest with no quote'
    ]


GENERALITY = """
Some herons are grey. :: forall x. heron(x) -> grey(x) :: overgeneral
Most herons are grey. :: forall x. heron(x) -> grey(x) :: overgeneral
Некоторые цапли серые. :: forall x. цапля(x) -> серая(x) :: overgeneral
有些猫怕水。 :: forall x. 猫(x) -> 怕水(x) :: overgeneral
Every oven that is lit is hot. :: forall x. oven(x) -> hot(x) :: overgeneral
[Ines is a cellist.] Omar is tall. :: forall x. cellist(x) -> tall(x) :: overgeneral
[Ulf is a heron.] :: heron(ulf) -> grey(ulf) :: overgeneral
Some herons are grey. :: exists x. heron(x) and grey(x) :: None
Some herons are grey, and all herons wade. :: forall x. heron(x) -> wades(x) :: None
Every oven that is lit is hot. :: forall x. oven(x) and burning(x) -> hot(x) :: None
Every heron is grey. :: forall x. heron(x) -> ashen(x) :: None
Herons wade. [So do egrets.] :: forall x. egret(x) -> wades(x) :: None
"""


@pytest.mark.parametrize(("text", "formula", "wanted"), rows(GENERALITY))
def test_a_rule_is_no_wider_than_its_sentence(text, formula, wanted):
    assert str(code(text, formula)) == wanted


def test_what_most_are_may_be_a_default():
    assert code("Most herons are grey.", "forall x. heron(x) -> grey(x)", "default d:") is None
