#pragma once

#include "store/job_queue.h"

#include <algorithm>
#include <deque>
#include <memory>
#include <optional>
#include <stop_token>

namespace sudokucam::game {

/// Computes values off the GUI thread, one at a time, and keeps them in an LRU cache.
template <typename Key, typename Value>
class AsyncCache {
public:
    using Compute = Value (*)(const Key&, const std::stop_token&);

    /// `onReady` is called on the GUI thread when a value has been computed.
    AsyncCache(Compute compute, std::function<void()> onReady)
        : compute_(compute), onReady_(std::move(onReady)) {}
    ~AsyncCache() { cancel(); }
    AsyncCache(const AsyncCache&) = delete;
    AsyncCache& operator=(const AsyncCache&) = delete;

    /// The cached value, or null while it is being computed. Cancels the computation for any other key; an
    /// empty key only cancels.
    std::shared_ptr<const Value> get(const std::optional<Key>& key) {
        if (key != pending_) {
            cancel();
        }
        if (!key || pending_) {
            return nullptr;
        }
        const auto entry = std::ranges::find(entries_, *key, &Entry::key);
        if (entry == entries_.end()) {
            begin(*key);
            return nullptr;
        }
        std::rotate(entries_.begin(), entry, entry + 1);
        return entries_.front().value;
    }

    [[nodiscard]] bool isBusy() const { return pending_.has_value(); }

private:
    static constexpr std::size_t kCapacity = 64;

    struct Entry {
        Key key;
        std::shared_ptr<const Value> value;
    };

    void cancel() {
        stop_.request_stop();
        pending_.reset();
    }

    void begin(const Key& key) {
        pending_ = key;
        stop_ = {};
        jobs_.add([this, key, compute = compute_, stop = stop_.get_token()] {
            return [this, stop, entry = Entry{key, std::make_shared<const Value>(compute(key, stop))}] {
                if (!stop.stop_requested()) {
                    pending_.reset();
                    entries_.push_front(entry);
                    entries_.resize(std::min(entries_.size(), kCapacity));
                    onReady_();
                }
            };
        });
    }

    Compute compute_;
    std::function<void()> onReady_;
    std::deque<Entry> entries_; ///< Most recently used first.
    std::optional<Key> pending_;
    std::stop_source stop_;
    store::JobQueue jobs_;
};

} // namespace sudokucam::game
