"""The network that sets each mark beside the others of its page. page/cell_model.cpp runs it, step for step.

A page's clues agree with each other, and whatever differs from them is something else. So a round lets the marks
vote themselves into three groups, and tells each mark how far its traits lie from each group's.
"""

from dataclasses import dataclass

import torch
from examples import DIGITS, FACTS, FORMS, KINDS, TRAITS
from torch import Tensor, nn
from torch.nn.functional import softplus

STATE = 48
GROUPS = 3  # the marks near by, those that look alike, and all
LOOK = FORMS + 3
BASES = 6  # functions of a digit's support, which a mark weighs as it sees fit
OWN = 2 * TRAITS + 2
SHARED = TRAITS + 2


@dataclass
class Pages:
    """Pages by marks by values, padded with marks that are not `present`."""

    present: Tensor
    place: Tensor
    values: Tensor  # traits, then facts
    reader_logs: Tensor
    thumbnail: Tensor
    look_forms: Tensor
    look_logs: Tensor


@dataclass
class Relations:
    """Pages by marks by marks."""

    kernels: list[Tensor]
    opposite: Tensor


def relations_of(pages: Pages) -> Relations:
    others = pages.present[:, None, :] * (1 - torch.eye(pages.present.shape[1]))
    squares = (pages.place**2).sum(2)
    lengths = squares[:, :, None] + squares[:, None, :]
    products = 2 * pages.place @ pages.place.transpose(1, 2)
    alike = (0.1 / (1.006 - pages.thumbnail @ pages.thumbnail.transpose(1, 2))) ** 4
    return Relations([others * 4 / (4 + lengths - products), others * alike, others], others * (lengths + products < 0.5))


def squashed(values: Tensor) -> Tensor:
    return values.sign() * values.abs().log1p()


class Round(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.votes = nn.Linear(STATE, GROUPS)
        self.floors = nn.Parameter(torch.zeros(GROUPS, TRAITS))
        self.own = nn.Linear(STATE + GROUPS * OWN + 1, STATE)
        self.shared = nn.Linear(STATE + GROUPS * SHARED + 1, STATE)
        self.update = nn.Linear(STATE, STATE)

    def least_spreads(self) -> Tensor:
        return softplus(self.floors - 3)

    def forward(self, state: Tensor, traits: Tensor, present: Tensor, relations: Relations) -> Tensor:
        # Squared, so that a few sure marks outweigh many unlikely ones.
        votes = self.votes(state).sigmoid() ** 2 * present[:, :, None]
        own, shared = [state], [(state * present[:, :, None]).sum(1, keepdim=True) / 50]
        for group, kernel in enumerate(relations.kernels):
            weight = votes[:, :, group, None]
            sums = kernel @ torch.cat([weight * traits, weight], 2)
            mass = sums[:, :, -1:]
            departure = (mass * traits - sums[:, :, :-1]) / (mass + 0.01)
            support = (mass + 0.001).log() / 4
            total = weight.sum(1, keepdim=True) + 0.1
            spread = (weight * departure.abs()).sum(1, keepdim=True) / total + self.least_spreads()[group]
            usual = (weight * support).sum(1, keepdim=True) / total
            distance = squashed(departure / spread)
            own += [distance, distance.abs(), support, support - usual]
            shared += [spread.log() / 2, usual, total.log() / 2]
        weight = votes[:, :, :1]
        facing = relations.opposite @ weight
        own.append(facing)
        shared.append((weight * facing).sum(1, keepdim=True) / ((weight * weight).sum(1, keepdim=True) + 0.1))
        return state + self.update((self.own(torch.cat(own, 2)) + self.shared(torch.cat(shared, 2))).relu())


class Judge(nn.Module):
    """From a mark's state to the scores of its kinds, of being written, of being on a screen, and of its digits."""

    def __init__(self) -> None:
        super().__init__()
        self.kinds = nn.Linear(STATE, KINDS + 2)
        self.voice = nn.Linear(STATE, 1)
        self.bases = nn.Linear(4, BASES)
        self.weights = nn.Linear(STATE, 2 + BASES)
        with torch.no_grad():
            self.weights.weight *= 0.1
            self.weights.bias.copy_(torch.tensor([2.5, 2.5] + [0] * BASES))

    def forward(self, state: Tensor, reader: Tensor, look: Tensor, present: Tensor, alike: Tensor) -> tuple[Tensor, Tensor]:
        # The page's other digits are templates: how like this mark are those that seem to be a 3?
        voice = self.voice(state).sigmoid() * present[:, :, None]
        beliefs = voice * (reader / 2 + look).softmax(2) ** 2
        likeness = (alike @ beliefs + 1e-4).log() / 8
        total = voice.sum(1, keepdim=True) + 0.1
        usual = (voice * likeness.amax(2, keepdim=True)).sum(1, keepdim=True) / total
        examples = ((beliefs.sum(1, keepdim=True) - beliefs).clamp(min=0) + 0.1).log() / 2
        support = torch.stack([reader / 5, look / 5, likeness - usual, examples], 3)
        terms = torch.cat([support[..., :2], self.bases(support).tanh()], 3)
        return self.kinds(state), (terms * self.weights(state)[:, :, None, :]).sum(3)


class Context(nn.Module):
    """Judges every mark by its features alone, and then again with a look at the pixels of some."""

    def __init__(self, mean: Tensor, deviation: Tensor) -> None:
        super().__init__()
        self.mean, self.deviation = mean, deviation
        self.entrance = nn.Linear(TRAITS + FACTS, STATE)
        self.embedding = nn.Linear(STATE, STATE)
        self.first_round = Round()
        self.first_judge = Judge()
        self.looks = nn.Linear(LOOK, STATE)
        self.later_rounds = nn.ModuleList([Round(), Round()])
        self.last_judge = Judge()

    def glance(self, pages: Pages, relations: Relations) -> tuple[Tensor, tuple[Tensor, Tensor]]:
        values = (pages.values - self.mean) / self.deviation
        state = self.embedding(self.entrance(values).relu())
        state = self.first_round(state, values[:, :, :TRAITS], pages.present, relations)
        unlooked = torch.zeros(*pages.present.shape, DIGITS)
        return state, self.first_judge(state, pages.reader_logs, unlooked, pages.present, relations.kernels[1])

    def study(self, pages: Pages, relations: Relations, state: Tensor, looked: Tensor) -> tuple[Tensor, Tensor]:
        traits = ((pages.values - self.mean) / self.deviation)[:, :, :TRAITS]
        look = pages.look_logs * looked[:, :, None]
        doubt = (1.001 - pages.look_logs.amax(2, keepdim=True).exp()).log() / 5
        dissent = (pages.look_logs.exp() * pages.reader_logs).sum(2, keepdim=True) / 5
        seen = torch.cat([pages.look_forms / 5, doubt, dissent, torch.ones_like(doubt)], 2)
        state = state + self.looks(seen * looked[:, :, None])
        for later in self.later_rounds:
            state = later(state, traits, pages.present, relations)
        kinds, digits = self.last_judge(state, pages.reader_logs, look, pages.present, relations.kernels[1])
        return kinds, digits
