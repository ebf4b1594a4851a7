#include "capture/network/host_lookup.h"

#include <QHostInfo>

#include <future>
#include <thread>

namespace sudokucam::capture {

std::optional<QString> lookUpHost(const QString& host, const Deadline& deadline) {
    if (!QHostAddress(host).isNull()) {
        return host;
    }
    // A DNS lookup cannot be interrupted, so it gets a detached thread. Qt would wait for its own lookups at
    // exit, and libavformat would block inside a call.
    std::packaged_task lookUp([host] { return QHostInfo::fromName(host).addresses(); });
    std::future<QList<QHostAddress>> answer = lookUp.get_future();
    std::thread(std::move(lookUp)).detach();
    while (answer.wait_for(Deadline::kPollInterval) != std::future_status::ready) {
        if (deadline.hasExpired()) {
            return std::nullopt;
        }
    }
    const QList<QHostAddress> addresses = answer.get();
    if (addresses.isEmpty()) {
        return std::nullopt;
    }
    // Prefer IPv4: phone apps seldom listen on IPv6.
    return std::ranges::min(addresses, {}, &QHostAddress::protocol).toString();
}

} // namespace sudokucam::capture
