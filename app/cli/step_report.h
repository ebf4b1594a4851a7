#pragma once

#include "hints/walkthrough.h"

#include <string>

namespace sudokucam::cli {

/// "Hidden single: ...", on one line.
std::string stepAsText(const hints::Step& step, const puzzle::Layout& layout);
std::string stepsAsJson(const std::vector<hints::Step>& steps, const puzzle::Layout& layout);

/// The same for what stands in place of any step.
std::string mistakeAsText(const hints::Mistake& mistake);
std::string mistakeAsJson(const hints::Mistake& mistake, const puzzle::Layout& layout);

} // namespace sudokucam::cli
