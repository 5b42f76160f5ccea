"""Writes tiny pipelines of diffusers, with random weights, into the folder that it is given."""

import string
import sys

import diffusers
import torch
import transformers

torch.manual_seed(0)
letters = [*string.ascii_lowercase, *(letter + "</w>" for letter in string.ascii_lowercase)]
vocabulary = {word: at for at, word in enumerate(["<|startoftext|>", "!", "<|endoftext|>", *letters])}
tokenizer = transformers.CLIPTokenizer(vocab=vocabulary, merges=[], model_max_length=77)
text = transformers.CLIPTextConfig(
    vocab_size=len(vocabulary), hidden_size=32, intermediate_size=32, num_hidden_layers=2, num_attention_heads=2,
    projection_dim=32, bos_token_id=0, pad_token_id=1, eos_token_id=2,
)  # fmt: skip
vae = diffusers.AutoencoderKL(
    block_out_channels=(8, 8), down_block_types=("DownEncoderBlock2D",) * 2, up_block_types=("UpDecoderBlock2D",) * 2,
    norm_num_groups=4, latent_channels=4, shift_factor=0.0,
)  # fmt: skip
parts = {"vae": vae, "text_encoder": transformers.CLIPTextModel(text), "tokenizer": tokenizer}
unet = {
    "block_out_channels": (16, 16), "layers_per_block": 1, "norm_num_groups": 4, "sample_size": 8,
    "down_block_types": ("DownBlock2D", "CrossAttnDownBlock2D"), "up_block_types": ("CrossAttnUpBlock2D", "UpBlock2D"),
}  # fmt: skip

sd = diffusers.StableDiffusionPipeline(
    **parts,
    unet=diffusers.UNet2DConditionModel(**unet, cross_attention_dim=32),
    scheduler=diffusers.EulerAncestralDiscreteScheduler(steps_offset=1),
    safety_checker=None,
    feature_extractor=None,
    requires_safety_checker=False,
)
sdxl = diffusers.StableDiffusionXLPipeline(
    **parts,
    text_encoder_2=transformers.CLIPTextModelWithProjection(text),
    tokenizer_2=tokenizer,
    unet=diffusers.UNet2DConditionModel(
        **unet,
        cross_attention_dim=64,
        addition_embed_type="text_time",
        addition_time_embed_dim=8,
        projection_class_embeddings_input_dim=80,
    ),
    scheduler=diffusers.EulerDiscreteScheduler(steps_offset=1),
)
pieces = [(piece, 0.0) for piece in ["<pad>", "</s>", "<unk>", "▁", *string.ascii_lowercase]]
flux = diffusers.FluxPipeline(
    **parts,
    text_encoder_2=transformers.T5EncoderModel(
        transformers.T5Config(vocab_size=len(pieces), d_model=32, d_kv=8, d_ff=32, num_layers=1, num_heads=2)
    ),
    tokenizer_2=transformers.T5Tokenizer(vocab=pieces, extra_ids=0),
    transformer=diffusers.FluxTransformer2DModel(
        in_channels=16,
        num_layers=1,
        num_single_layers=1,
        attention_head_dim=16,
        num_attention_heads=2,
        joint_attention_dim=32,
        pooled_projection_dim=32,
        guidance_embeds=True,
        axes_dims_rope=(4, 6, 6),
    ),
    scheduler=diffusers.FlowMatchEulerDiscreteScheduler(),
)
for name, pipeline in {"sd": sd, "sdxl": sdxl, "flux": flux}.items():
    pipeline.save_pretrained(f"{sys.argv[1]}/{name}")
