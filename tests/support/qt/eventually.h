#pragma once

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QTimer>

namespace sudokucam::test {

/// Only for benchmarks. A test should wait for a condition, since no delay proves that nothing will happen.
inline void letEventsRun(std::chrono::milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Runs the event loop until the condition holds. The limit only ends a test that has failed.
template <typename Condition>
[[nodiscard]] bool eventually(Condition holds) {
    const QDeadlineTimer deadline(std::chrono::seconds(150));
    while (!holds()) {
        if (deadline.hasExpired()) {
            return false;
        }
        letEventsRun(std::chrono::milliseconds(5));
    }
    return true;
}

} // namespace sudokucam::test
