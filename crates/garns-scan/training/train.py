"""Trains one of the scanner's three networks on the CPU, and writes it to `../models`.

    python train.py cells CLONES
    python train.py cages
    python train.py captions

CLONES is the folder of other people's data sets that `docs/scanning.md` describes.

Beside the weights it writes a few crops with the answers that this code gives for them.
A test holds the Rust code to those.
"""

import argparse
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import captions
import numpy as np
import pictures
import samples
import torch
from crops import STORED_SCALE
from labels import CAGE_HEADS, CAPTION_HEADS, CELL_HEADS, CROP, UNKNOWN
from torch import Tensor, nn

CHANNELS = [1, 16, 32, 48]
HIDDEN = 160
BATCH = 256
PROBES = 8
TURNED_SHARE = 0.08
MODELS = Path(__file__).parent.parent / "models"

NETWORKS = {
    "cells": (samples.drawn_cells, 26_000, CELL_HEADS),
    "cages": (samples.drawn_cages, 16_000, CAGE_HEADS),
    "captions": (captions.drawn_caption, 45_000, CAPTION_HEADS),
}
"""For each network: what makes one drawing for it, how many it learns from, and its questions."""


def new_network(outputs: int) -> nn.Sequential:
    """The layers that `src/network.rs` computes."""
    layers: list[nn.Module] = []
    for before, after in pairwise(CHANNELS):
        convolution = nn.Conv2d(before, after, 3, padding=1, bias=False)
        layers += [convolution, nn.MaxPool2d(2), nn.BatchNorm2d(after), nn.ReLU()]
    features = CHANNELS[-1] * (CROP // 8) ** 2
    layers += [nn.Flatten(), nn.Linear(features, HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, outputs)]
    return nn.Sequential(*layers).to(memory_format=torch.channels_last)


def turn_some(crops: Tensor, labels: Tensor) -> None:
    """Turns the first crops of a batch. Only the turn of a turned digit is asked for."""
    count = int(len(crops) * TURNED_SHARE)
    for turns in (1, 2, 3):
        part = slice((turns - 1) * count, turns * count)
        crops[part] = torch.rot90(crops[part], -turns, (2, 3))
        has_digit = labels[part, 2] == 0
        labels[part][has_digit] = torch.tensor([UNKNOWN, UNKNOWN, turns, UNKNOWN, UNKNOWN])


def train(network: nn.Sequential, data: samples.Samples, heads: list[int], epochs: int) -> None:
    """Fits the network. The loss is the sum over the questions that a crop has answers for."""
    all_crops, all_labels = torch.from_numpy(data[0]), torch.from_numpy(data[1])
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.03)
    batches = len(all_crops) // BATCH
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, total_steps=epochs * batches)
    for epoch in range(epochs):
        losses = torch.zeros(len(heads))
        for chosen in torch.randperm(len(all_crops)).split(BATCH)[:batches]:
            crops, labels = all_crops[chosen, None] / STORED_SCALE, all_labels[chosen]
            if heads == CELL_HEADS:
                turn_some(crops, labels)
            with torch.autocast("cpu", torch.bfloat16):
                scores = network(crops.contiguous(memory_format=torch.channels_last))
            answers = scores.float().split(heads, 1)
            parts = [
                nn.functional.cross_entropy(answer, wanted, ignore_index=UNKNOWN, reduction="sum")
                for answer, wanted in zip(answers, labels.T, strict=True)
            ]
            loss = torch.stack(parts) / BATCH
            optimiser.zero_grad()
            loss.sum().backward()
            optimiser.step()
            schedule.step()
            losses += loss.detach() / batches
        print(f"epoch {epoch + 1}: losses {losses.numpy().round(4)}", flush=True)
    network.eval()


def weights_of(network: nn.Sequential) -> list[Tensor]:
    """Each layer's weights, with its outputs as the last axis, and then its biases.

    A convolution is followed by the scale and the shift of its normalisation, in place of biases.
    """
    parts: list[Tensor] = []
    for layer in network:
        if isinstance(layer, nn.Conv2d):
            parts.append(layer.weight.permute(2, 3, 1, 0))
        elif isinstance(layer, nn.BatchNorm2d):
            scale = layer.weight / (layer.running_var + layer.eps).sqrt()
            parts += [scale, layer.bias - layer.running_mean * scale]
        elif isinstance(layer, nn.Linear) and layer.out_features == HIDDEN:
            by_place = layer.weight.reshape(HIDDEN, CHANNELS[-1], -1).permute(2, 1, 0)
            parts += [by_place, layer.bias]
        elif isinstance(layer, nn.Linear):
            parts += [layer.weight.T, layer.bias]
    return parts


def write(name: str, network: nn.Sequential, probes: Tensor) -> None:
    """Writes the weights and the probes as 16-bit floats."""
    with torch.no_grad():
        weights = torch.cat([part.flatten() for part in weights_of(network)])
        answers = network(probes[:, None])
    MODELS.mkdir(exist_ok=True)
    weights.numpy().astype("<f2").tofile(MODELS / f"{name}.f16")
    both = torch.cat([probes.flatten(1), answers], 1)
    both.numpy().astype("<f2").tofile(MODELS / f"{name}-probes.f16")


def main() -> None:
    """Makes the samples, trains, and writes the result."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=NETWORKS)
    parser.add_argument("clones", nargs="?", type=Path, help="the folder that has the clones")
    parser.add_argument("--epochs", type=int, default=8)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    random = np.random.default_rng(options.seed)
    torch.manual_seed(options.seed)

    draw, drawings, heads = NETWORKS[options.network]
    parts = [draw(random) for _ in range(drawings)]
    probes = (
        torch.from_numpy(np.concatenate([part[0] for part in parts[:PROBES]])[:PROBES])
        / STORED_SCALE
    )
    if options.network == "cells" and options.clones:
        with TemporaryDirectory() as folder:
            boards = pictures.gather(pictures.FOR_TRAINING, options.clones, Path(folder))
            parts += samples.photographed_cells(boards, random, copies=10)
    data = np.concatenate([part[0] for part in parts]), np.concatenate([part[1] for part in parts])
    print(f"{len(data[0])} crops", flush=True)

    network = new_network(sum(heads))
    train(network, data, heads, options.epochs)
    write(options.network, network, probes)


if __name__ == "__main__":
    main()
