#pragma once

#include "loopback/server.h"

#include <opencv2/core/mat.hpp>

namespace sudokucam::loopback {

// Scripts that act as network cameras.

QByteArray toJpeg(const cv::Mat3b& picture);

/// The JPEG of each frame in turn. An empty one ends the connection.
using Reel = std::function<QByteArray(int index)>;

inline constexpr const char* kMjpegHeader =
    "HTTP/1.0 200 OK\r\nContent-Type: multipart/x-mixed-replace; boundary=frame\r\n\r\n";
QByteArray mjpegPart(const QByteArray& jpeg);

/// Both send 30 frames a second. `login` is "user:password", or empty for none.
Server::Script mjpegCamera(Reel reel, QByteArray login = {});
Server::Script rtspCamera(Reel reel, QByteArray login = {});
/// Sends 30 of these NAL units a second over RTSP.
Server::Script h264Camera(QByteArrayList units);
/// Like VLC, it refuses TCP for the frames. `transport` replaces the server_port part of its SETUP reply.
Server::Script udpOnlyRtspCamera(Reel reel, QByteArray transport = {});

/// Runs `there` for a connection whose first request is for `path`, and `elsewhere` for any other.
Server::Script atPath(QByteArray path, Server::Script there, Server::Script elsewhere);

} // namespace sudokucam::loopback
