#include "loopback/server.h"

#include <QEventLoop>
#include <QSslSocket>
#include <QTcpServer>

#include <utility>

namespace sudokucam::loopback {
namespace {

constexpr int kGlanceMs = 20;

class Listener : public QTcpServer {
public:
    std::optional<qintptr> accepted;

protected:
    void incomingConnection(qintptr descriptor) override {
        accepted = descriptor;
        pauseAccepting();
    }
};

} // namespace

bool Peer::isOver() const {
    return stop_.stop_requested() || socket_.state() != QAbstractSocket::ConnectedState;
}

QByteArray Peer::readRequest() {
    QByteArray request = std::exchange(putBack_, {});
    while (!request.endsWith("\r\n\r\n")) {
        if (socket_.canReadLine()) {
            request += socket_.readLine();
        } else if (!socket_.waitForReadyRead(kGlanceMs) && isOver()) {
            return {};
        }
    }
    return request;
}

bool Peer::send(const QByteArray& bytes) {
    if (!isOver()) {
        socket_.write(bytes);
    }
    while (socket_.bytesToWrite() > 0 && !isOver()) {
        socket_.waitForBytesWritten(kGlanceMs);
    }
    return !isOver();
}

void Peer::stall() {
    while (!readRequest().isEmpty()) {
    }
}

Server::Server(Script script, std::optional<QSslConfiguration> tls)
    : thread_([this, script = std::move(script), tls = std::move(tls)](const std::stop_token& stop) {
          const QEventLoop forSockets;
          Listener listener;
          listener.listen(QHostAddress::LocalHost);
          port_ = listener.serverPort();
          port_.notify_one();
          while (!stop.stop_requested()) {
              listener.resumeAccepting();
              listener.waitForNewConnection(kGlanceMs);
              if (const std::optional<qintptr> descriptor = std::exchange(listener.accepted, std::nullopt)) {
                  ++connections_;
                  QSslSocket socket;
                  socket.setSocketDescriptor(*descriptor);
                  socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
                  if (tls) {
                      socket.setSslConfiguration(*tls);
                      socket.startServerEncryption();
                      socket.waitForEncrypted();
                  }
                  Peer peer(socket, stop);
                  script(peer);
              }
          }
      }) {
    port_.wait(0);
}

QString Server::address(const QString& pattern) const {
    return QString(pattern).replace("%1", "127.0.0.1:" + QString::number(port_));
}

} // namespace sudokucam::loopback
