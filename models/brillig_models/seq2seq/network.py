"""The Transformer, as torch trains it. `export` builds the same computation for serving."""

import torch
from torch import Tensor, nn

from brillig_models.seq2seq.vocabulary import MAX_TOKENS, PADDING, POSITIONS, Vocabulary

HEAD_WIDTH = 32
_DROPOUT = 0.1


class _Attention(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(width)
        self.query, self.key, self.value, self.out = (nn.Linear(width, width) for _ in range(4))

    def forward(self, x: Tensor, unseen: Tensor, memory: Tensor | None = None) -> Tensor:
        x = self.norm(x)
        seen = x if memory is None else memory
        query, key, value = (
            part.unflatten(2, (-1, HEAD_WIDTH)).transpose(1, 2)
            for part in (self.query(x), self.key(seen), self.value(seen))
        )
        # For texts this short, torch's fused attention doubles the time of a step on the CPU.
        likeness = query @ key.transpose(2, 3) * HEAD_WIDTH**-0.5
        mixed = likeness.masked_fill(unseen, -torch.inf).softmax(3) @ value
        result: Tensor = self.out(mixed.transpose(1, 2).flatten(2))
        return result


class _Layer(nn.Module):
    def __init__(self, width: int, *, reads_memory: bool) -> None:
        super().__init__()
        self.own = _Attention(width)
        self.cross = _Attention(width) if reads_memory else None
        self.norm = nn.LayerNorm(width)
        self.widen, self.narrow = nn.Linear(width, 4 * width), nn.Linear(4 * width, width)
        self.dropout = nn.Dropout(_DROPOUT)

    def forward(self, x: Tensor, padding: Tensor, memory: Tensor | None) -> Tensor:
        if self.cross is None:
            x = x + self.own(x, padding)
        else:
            steps = torch.arange(x.shape[1], device=x.device)
            x = x + self.own(x, steps > steps[:, None])
            x = x + self.cross(x, padding, memory)
        result: Tensor = x + self.dropout(self.narrow(self.widen(self.norm(x)).relu()))
        return result


class _Stack(nn.Module):
    def __init__(
        self, tokens: int, positions: int, width: int, layers: int, *, reads_memory: bool
    ) -> None:
        super().__init__()
        self.tokens, self.positions = nn.Embedding(tokens, width), nn.Embedding(positions, width)
        for table in (self.tokens, self.positions):
            nn.init.normal_(table.weight, std=width**-0.5)
        self.layers = nn.ModuleList(_Layer(width, reads_memory=reads_memory) for _ in range(layers))
        self.norm = nn.LayerNorm(width)
        self.dropout = nn.Dropout(_DROPOUT)

    def forward(
        self, tokens: Tensor, positions: Tensor, padding: Tensor, memory: Tensor | None = None
    ) -> Tensor:
        scale = self.tokens.embedding_dim**0.5
        x = self.dropout(self.tokens(tokens) * scale + self.positions(positions) * scale / 2)
        for layer in self.layers:
            x = layer(x, padding, memory)
        result: Tensor = self.norm(x)
        return result


class Network(nn.Module):
    def __init__(self, vocabulary: Vocabulary, width: int, layers: int) -> None:
        super().__init__()
        self.encoder = _Stack(vocabulary.source_size, POSITIONS, width, layers, reads_memory=False)
        self.decoder = _Stack(vocabulary.target_size, MAX_TOKENS, width, layers, reads_memory=True)
        self.output = nn.Linear(width, vocabulary.target_size)
        self.output.weight = self.decoder.tokens.weight

    def forward(self, source: Tensor, positions: Tensor, prefixes: Tensor) -> Tensor:
        """Scores for the token that follows each token of `prefixes`, padding left out."""
        padding = (source == PADDING)[:, None, None, :]
        memory = self.encoder(source, positions, padding)
        steps = torch.arange(prefixes.shape[1], device=prefixes.device)
        states = self.decoder(prefixes, steps, padding, memory)
        scores: Tensor = self.output(states[prefixes != PADDING])
        return scores
