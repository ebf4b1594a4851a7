#pragma once

#include "hints/walkthrough.h"

#include <string>

namespace sudokucam::cli {

/// "Hidden single: ...", on one line.
std::string stepAsText(const hints::Step& step, const puzzle::Layout& layout);
std::string stepsAsJson(const std::vector<hints::Step>& steps, const puzzle::Layout& layout);

/// A mistake is reported instead of the steps, in the same two formats.
std::string mistakeAsText(const hints::Mistake& mistake);
std::string mistakeAsJson(const hints::Mistake& mistake, const puzzle::Layout& layout);

} // namespace sudokucam::cli
