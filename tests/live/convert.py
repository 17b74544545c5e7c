"""Fetches SmolLM2 and writes it in llama.cpp's format, whose own converter needs torch. Usage: convert.py OUT.gguf"""

import json
import sys
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401 - teaches numpy the weights' bfloat16
import numpy
from huggingface_hub import snapshot_download
from safetensors.numpy import load_file

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
SETTINGS = {
    "context_length": "max_position_embeddings",
    "embedding_length": "hidden_size",
    "block_count": "num_hidden_layers",
    "feed_forward_length": "intermediate_size",
    "head_count": "num_attention_heads",
    "head_count_kv": "num_key_value_heads",
    "layer_norm_rms_eps": "rms_norm_eps",
    "rope_freq_base": "rope_theta",
}


def interleaved(weights: numpy.ndarray, width: int) -> numpy.ndarray:
    """Transformers rotates row i of a head with row i + width/2. llama.cpp rotates neighbours."""
    rows = numpy.arange(len(weights))
    within = rows % width
    return weights[rows - within + within // 2 + within % 2 * (width // 2)]


def convert(target: Path) -> None:
    folder = Path(snapshot_download(MODEL, allow_patterns=["*.json", "model.safetensors"]))
    config = json.loads((folder / "config.json").read_text())
    partial = target.with_suffix(".part")
    writer = gguf.GGUFWriter(partial, "llama")
    for setting, key in SETTINGS.items():
        getattr(writer, f"add_{setting}")(config[key])

    tokenizer = json.loads((folder / "tokenizer.json").read_text(encoding="utf-8"))
    tokens = {number: token for token, number in tokenizer["model"]["vocab"].items()}
    kinds = {added["id"]: gguf.TokenType.CONTROL for added in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list([tokens[number] for number in range(len(tokens))])
    writer.add_token_types([kinds.get(number, gguf.TokenType.NORMAL) for number in range(len(tokens))])
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer, quiet=True)

    names = gguf.TensorNameMap(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, weights in load_file(folder / "model.safetensors").items():
        stem = name.removesuffix(".weight")
        if stem.endswith(("q_proj", "k_proj")):
            weights = interleaved(weights, config["hidden_size"] // config["num_attention_heads"])
        kind = gguf.GGMLQuantizationType["Q8_0" if weights.ndim > 1 else "F32"]  # eight bits run four times as fast
        writer.add_tensor(f"{names[stem]}.weight", gguf.quantize(weights.astype(numpy.float32), kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    partial.replace(target)


if __name__ == "__main__":
    convert(Path(sys.argv[1]))
