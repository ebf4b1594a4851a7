#pragma once

#include "digits/network.h"
#include "examples.h"

#include <functional>

namespace sudokucam::train {

struct NetworkPlan {
    int components = 72;
    int hiddenUnits = 144;
    int classes = 9;
    int steps = 70;
    float weightDecay = 8e-6F;
};

/// Called after each step with the mean loss, in nats.
using Progress = std::function<void(int step, double loss)>;

/// Minimises cross-entropy by Levenberg-Marquardt, then scales the output so that its probabilities are
/// calibrated on the calibration examples. The same examples give the same network.
digits::Network fitNetwork(const Examples& training, const Examples& calibration, const NetworkPlan& plan,
                           const Progress& progress);

} // namespace sudokucam::train
