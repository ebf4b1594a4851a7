#pragma once

#include <QSslConfiguration>
#include <QString>

#include <atomic>
#include <functional>
#include <optional>
#include <thread>

class QTcpSocket;

namespace sudokucam::loopback {

/// One connection, as a script sees it. Every wait ends when the client leaves or the server is destroyed.
class Peer {
public:
    Peer(QTcpSocket& socket, std::stop_token stop) : socket_(socket), stop_(std::move(stop)) {}

    /// Reads a request up to and including its empty line. Empty once the connection is over.
    QByteArray readRequest();
    /// Makes the next readRequest return `request`.
    void putBack(QByteArray request) { putBack_ = std::move(request); }
    /// False once the connection is over.
    bool send(const QByteArray& bytes);
    void stall();

private:
    [[nodiscard]] bool isOver() const;

    QTcpSocket& socket_;
    std::stop_token stop_;
    QByteArray putBack_;
};

/// A TCP server on a free port of 127.0.0.1. It runs a script for one connection after another, on its own
/// thread.
class Server {
public:
    using Script = std::function<void(Peer&)>;

    explicit Server(Script script, std::optional<QSslConfiguration> tls = {});

    /// `pattern` with host and port in place of `%1`.
    [[nodiscard]] QString address(const QString& pattern = "http://%1/video") const;
    [[nodiscard]] int connections() const { return connections_; }

private:
    std::atomic<int> port_ = 0;
    std::atomic<int> connections_ = 0;
    std::jthread thread_;
};

} // namespace sudokucam::loopback
