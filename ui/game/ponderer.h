#pragma once

#include "store/job_queue.h"

#include <algorithm>
#include <deque>
#include <memory>
#include <optional>
#include <stop_token>

namespace sudokucam::game {

/// Computes values off the GUI thread, one at a time, and keeps them in an LRU cache.
template <typename Question, typename Answer>
class Ponderer {
public:
    using Work = Answer (*)(const Question&, const std::stop_token&);

    /// `answered` is called on the GUI thread when a value has been computed.
    Ponderer(Work work, std::function<void()> answered) : work_(work), answered_(std::move(answered)) {}
    ~Ponderer() { cancel(); }
    Ponderer(const Ponderer&) = delete;
    Ponderer& operator=(const Ponderer&) = delete;

    /// The cached value, or null while it is being computed. Cancels the computation for any other key; an
    /// empty key only cancels.
    std::shared_ptr<const Answer> ask(const std::optional<Question>& question) {
        if (question != pending_) {
            cancel();
        }
        if (!question || pending_) {
            return nullptr;
        }
        const auto known = std::ranges::find(known_, *question, &Known::question);
        if (known == known_.end()) {
            begin(*question);
            return nullptr;
        }
        std::rotate(known_.begin(), known, known + 1);
        return known_.front().answer;
    }

    [[nodiscard]] bool isBusy() const { return pending_.has_value(); }

private:
    static constexpr std::size_t kMostKnown = 64;

    struct Known {
        Question question;
        std::shared_ptr<const Answer> answer;
    };

    void cancel() {
        stop_.request_stop();
        pending_.reset();
    }

    void begin(const Question& question) {
        pending_ = question;
        stop_ = {};
        jobs_.add([this, question, work = work_, stop = stop_.get_token()] {
            return
                [this, stop, known = Known{question, std::make_shared<const Answer>(work(question, stop))}] {
                    if (!stop.stop_requested()) {
                        pending_.reset();
                        known_.push_front(known);
                        known_.resize(std::min(known_.size(), kMostKnown));
                        answered_();
                    }
                };
        });
    }

    Work work_;
    std::function<void()> answered_;
    std::deque<Known> known_; ///< Most recently used first.
    std::optional<Question> pending_;
    std::stop_source stop_;
    store::JobQueue jobs_;
};

} // namespace sudokucam::game
