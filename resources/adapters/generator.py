"""Assay's generator worker for the Stable Diffusion, SDXL and FLUX pipelines of diffusers, with LoRAs from peft.

It reads packets on standard input and answers on standard output. docs/generation.md describes them.
"""

import json
import math
import os
import sys
import traceback
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, BinaryIO

try:
    import numpy as np
    import torch
    from diffusers import DDPMScheduler, DiffusionPipeline
    from diffusers.training_utils import cast_training_params
    from diffusers.utils import convert_state_dict_to_diffusers
    from peft import LoraConfig, get_peft_model_state_dict
    from PIL import Image
    from torch import Tensor
except ImportError as problem:
    sys.exit(f"{problem}. {sys.executable} needs: pip install -r {Path(__file__).with_name('requirements.txt')}")

Fields = dict[str, Any]


class StableDiffusion:
    """A pipeline at one image size. The subclasses differ in their noise's shape and in what they are taught."""

    part = "unet"

    def __init__(self, pipeline: DiffusionPipeline, width: int, height: int) -> None:
        self.pipeline = pipeline
        self.denoiser = getattr(pipeline, self.part)
        self.width, self.height = width, height
        self.rows, self.columns = height // pipeline.vae_scale_factor, width // pipeline.vae_scale_factor

    def side_step(self) -> int:
        return max(8, self.pipeline.vae_scale_factor)

    def noise_shape(self) -> tuple[int, ...]:
        return (self.denoiser.config.in_channels, self.rows, self.columns)

    def encode_image(self, pixels: Tensor) -> Tensor:
        vae = self.pipeline.vae
        latents = vae.encode(pixels.to(vae.device, vae.dtype)).latent_dist.mode()
        return (latents - (vae.config.get("shift_factor") or 0)) * vae.config.scaling_factor

    def encode_caption(self, caption: str, count: int) -> Fields:
        return {"encoder_hidden_states": self.pipeline.encode_prompt(caption, self.pipeline.device, count, False)[0]}

    def predict(self, latents: Tensor, noise: Tensor, conditions: Fields) -> tuple[Tensor, Tensor]:
        """What the denoiser says at random times, and what it should say."""
        schedule = DDPMScheduler.from_config(self.pipeline.scheduler.config)
        times = torch.randint(schedule.config.num_train_timesteps, (len(latents),), device=latents.device)
        said = self.denoiser(schedule.add_noise(latents, noise, times), times, **conditions).sample
        by_velocity = schedule.config.prediction_type == "v_prediction"
        return said, schedule.get_velocity(latents, noise, times) if by_velocity else noise

    def lora_layers(self) -> Fields:
        return {"unet_lora_layers": convert_state_dict_to_diffusers(get_peft_model_state_dict(self.denoiser))}


class StableDiffusionXl(StableDiffusion):
    def encode_caption(self, caption: str, count: int) -> Fields:
        words, _, pooled, _ = self.pipeline.encode_prompt(
            caption, num_images_per_prompt=count, do_classifier_free_guidance=False
        )
        uncropped = words.new_tensor([[self.height, self.width, 0, 0, self.height, self.width]] * count)
        return {"encoder_hidden_states": words, "added_cond_kwargs": {"text_embeds": pooled, "time_ids": uncropped}}


class Flux(StableDiffusion):
    """Its latents are a sequence of 2 x 2 patches."""

    part = "transformer"

    def side_step(self) -> int:
        return 2 * self.pipeline.vae_scale_factor

    def noise_shape(self) -> tuple[int, ...]:
        return (self.rows * self.columns // 4, self.denoiser.config.in_channels)

    def encode_image(self, pixels: Tensor) -> Tensor:
        return torch.pixel_unshuffle(super().encode_image(pixels), 2).flatten(2).transpose(1, 2)

    def encode_caption(self, caption: str, count: int) -> Fields:
        words, pooled, word_places = self.pipeline.encode_prompt(caption, num_images_per_prompt=count)
        places = torch.cartesian_prod(torch.arange(1), torch.arange(self.rows // 2), torch.arange(self.columns // 2))
        return {
            "encoder_hidden_states": words,
            "pooled_projections": pooled,
            "txt_ids": word_places,
            "img_ids": places.to(words),
            "guidance": words.new_ones(count) if self.denoiser.config.guidance_embeds else None,
        }

    def predict(self, latents: Tensor, noise: Tensor, conditions: Fields) -> tuple[Tensor, Tensor]:
        times = torch.randn(len(latents)).sigmoid().to(latents)
        noisy = torch.lerp(latents, noise, times.view(-1, 1, 1))
        return self.denoiser(noisy, timestep=times, **conditions).sample, noise - latents

    def lora_layers(self) -> Fields:
        return {"transformer_lora_layers": get_peft_model_state_dict(self.denoiser)}


FAMILIES = {
    "StableDiffusionPipeline": StableDiffusion,
    "StableDiffusionXLPipeline": StableDiffusionXl,
    "FluxPipeline": Flux,
}


def open_model(request: Fields) -> StableDiffusion:
    precision = torch.float32 if request["device"] == "cpu" else torch.bfloat16
    pipeline = DiffusionPipeline.from_pretrained(request["pipeline"], torch_dtype=precision, use_safetensors=True)
    family = FAMILIES.get(type(pipeline).__name__)
    if family is None:
        raise ValueError(f"this is a {type(pipeline).__name__}, and the adapter takes {', '.join(FAMILIES)}")
    pipeline.to(request["device"]).set_progress_bar_config(disable=True)
    model = family(pipeline, request["width"], request["height"])
    if model.width % model.side_step() or model.height % model.side_step():
        raise ValueError(f"'width' and 'height' under [generator] must be multiples of {model.side_step()}")
    return model


class Batches:
    """A batch size that halves whenever memory runs out."""

    def __init__(self, size: int) -> None:
        self.size = size

    def attempt(self, work: Callable[[int], Tensor]) -> Tensor:
        while True:
            try:
                return work(self.size)
            except torch.OutOfMemoryError:
                if self.size == 1:
                    raise
                self.size //= 2


class Tuning:
    """One LoRA on its way, on a folder of images that all have one caption."""

    def __init__(self, model: StableDiffusion, request: Fields) -> None:
        self.model, self.step = model, 0
        torch.manual_seed(request["seed"])
        folder = Path(request["folder"])
        rows = [json.loads(line) for line in (folder / "metadata.jsonl").read_text().splitlines()]
        self.batches = Batches(1 if request["device"] == "cpu" else 4)
        with torch.no_grad():
            self.latents = torch.cat([model.encode_image(self.read(folder / row["file_name"])) for row in rows])
            self.conditions = {size: model.encode_caption(rows[0]["text"], size) for size in {1, 2, self.batches.size}}
        rank = request["rank"]
        model.denoiser.requires_grad_(False)
        model.denoiser.add_adapter(
            LoraConfig(r=rank, lora_alpha=rank, target_modules=["to_q", "to_k", "to_v", "to_out.0"])
        )
        model.denoiser.enable_gradient_checkpointing()
        cast_training_params(model.denoiser, torch.float32)
        self.parameters = [each for each in model.denoiser.parameters() if each.requires_grad]
        self.optimiser = torch.optim.AdamW(self.parameters, request["learning_rate"])

    @staticmethod
    def read(file: Path) -> Tensor:
        return torch.from_numpy(np.array(Image.open(file))).permute(2, 0, 1).unsqueeze(0) / 127.5 - 1

    def learn_from(self, count: int) -> Tensor:
        self.optimiser.zero_grad()
        latents = self.latents[torch.randint(len(self.latents), (count,))]
        said, right = self.model.predict(latents, torch.randn_like(latents), self.conditions[count])
        loss = torch.nn.functional.mse_loss(said.float(), right.float())
        loss.backward()
        return loss.detach()

    def advance(self, until: int) -> float:
        losses = []
        while self.step < until:
            losses.append(self.batches.attempt(self.learn_from))
            torch.nn.utils.clip_grad_norm_(self.parameters, 1)
            self.optimiser.step()
            self.step += 1
        loss = torch.stack(losses).mean().item()
        if not math.isfinite(loss):
            raise ValueError(f"tuning diverged before step {until}; lower 'learning_rate' under [generator]")
        return loss

    def save(self, file: Path) -> None:
        self.model.pipeline.save_lora_weights(file.parent, weight_name=file.name, **self.model.lora_layers())


class Worker:
    def __init__(self, request: Fields) -> None:
        self.model = open_model(request)
        self.adapter: str | None = None
        self.tuning: Tuning | None = None
        self.batches = Batches(8)

    def use(self, adapter: str | None) -> None:
        if self.adapter is not None:
            self.model.pipeline.unload_lora_weights()
            self.adapter = None
        if adapter is not None:
            self.model.pipeline.load_lora_weights(Path(adapter).parent, weight_name=Path(adapter).name)
            self.adapter = adapter

    def tune(self, request: Fields) -> Fields:
        if self.tuning is None:
            self.use(None)
            self.tuning, self.adapter = Tuning(self.model, request), request["adapter"]
        loss = self.tuning.advance(request["until"])
        if request["until"] == request["steps"]:
            self.tuning.save(Path(request["adapter"]))
            self.tuning = None
        return {"loss": loss}

    def draw(self, request: Fields, noise: Tensor) -> Tensor:
        model = self.model
        # Some schedulers add noise of their own, which must follow from Assay's too.
        streams = [torch.Generator().manual_seed(zlib.crc32(row.numpy().tobytes())) for row in noise]
        return model.pipeline(
            prompt=request["prompt"],
            num_images_per_prompt=len(noise),
            latents=noise.to(model.pipeline.device, model.denoiser.dtype),
            generator=streams,
            width=model.width,
            height=model.height,
            num_inference_steps=request["steps"],
            guidance_scale=request["guidance"],
            output_type="pt",
        ).images

    def generate(self, request: Fields, numbers: bytearray) -> Tensor:
        if request["adapter"] != self.adapter:
            self.use(request["adapter"])
        noise = torch.frombuffer(numbers, dtype=torch.float32).view(-1, *self.model.noise_shape())
        parts: list[Tensor] = []
        while (done := sum(map(len, parts))) < len(noise):
            parts.append(self.batches.attempt(lambda size: self.draw(request, noise[done : done + size])))
        return torch.cat(parts).permute(0, 2, 3, 1).float().cpu() * 255

    def answer(self, request: Fields, numbers: bytearray) -> tuple[Fields, bytes]:
        if request["task"] == "describe":
            return {"noise": math.prod(self.model.noise_shape())}, b""
        if request["task"] == "tune":
            return self.tune(request), b""
        images = self.generate(request, numbers)
        return {"shape": list(images.shape), "floats": images.numel()}, images.contiguous().numpy().tobytes()


def serve(requests: BinaryIO, replies: BinaryIO) -> None:
    worker: Worker | None = None
    while line := requests.readline():
        request = json.loads(line)
        numbers = bytearray(requests.read(4 * request.get("floats", 0)))
        fields: Fields = {}
        array = b""
        try:
            if request:
                worker = worker or Worker(request)
                fields, array = worker.answer(request, numbers)
        except Exception as error:
            fields = {"error": "".join(traceback.format_exception_only(error)).strip()}
        replies.write(json.dumps(fields).encode() + b"\n" + array)
        replies.flush()


if __name__ == "__main__":
    # What the libraries print must not end up among the packets.
    channel = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    serve(sys.stdin.buffer, channel)
