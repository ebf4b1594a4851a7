#include "train/random_hand.h"

namespace sudokucam::train {

using enum synth::WritingTool;

synth::Hand randomHand(const Materials& materials, synth::WritingTool tool, synth::RandomSource& random) {
    const int seed = random.below(INT_MAX);
    synth::Hand hand =
        random.chance(0.85F)
            ? synth::Hand(seed, tool, materials.writers[random.below(materials.writers.size())])
            : synth::Hand(seed, tool, materials.scripts);
    if (tool != pencil && random.chance(0.25F)) { // a felt pen
        const QColor ink = tool == blackPen
                               ? random.colour(-10, 40, 8)
                               : QColor(tool == redPen ? 185 : 20, 20, tool == redPen ? 25 : 150);
        const float height = random.between(0.36F, 0.68F);
        hand.setPen({ink, height * random.between(0.09F, 0.2F), 1.5F});
        hand.setHeight(height);
    }
    return hand;
}

synth::Hand randomHand(const Materials& materials, synth::RandomSource& random) {
    constexpr std::array kTools{bluePen, bluePen, blackPen, blackPen, redPen, pencil, pencil, pencil};
    return randomHand(materials, kTools[random.below(kTools.size())], random);
}

} // namespace sudokucam::train
