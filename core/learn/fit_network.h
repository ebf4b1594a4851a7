#pragma once

#include "digits/network.h"
#include "learn/examples.h"

#include <functional>

namespace sudokucam::learn {

struct NetworkPlan {
    int components = 64;
    int hiddenUnits = 96;
    int classes = 9;
    int steps = 80;
    float weightDecay = 2e-5F;
};

/// Hears the mean loss, in nats, after each step.
using Progress = std::function<void(int step, double loss)>;

/// Minimises cross-entropy by Levenberg-Marquardt, then scales the output so that its probabilities hold on
/// the calibration examples. The same examples give the same network.
digits::Network fitNetwork(const Examples& training, const Examples& calibration, const NetworkPlan& plan,
                           const Progress& progress);

} // namespace sudokucam::learn
