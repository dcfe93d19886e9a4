// A WebSocket as hosts and clients take it.
//
//     net_client_connect(client, socket_link(socket_connect(url)));
//     net_host_accept(host, socket_link(listener_accept(listener)));
#pragma once

#include "net/link.h"
#include "platform/socket.h"

Link *socket_link(WebSocket *socket); // takes it over: closing the link closes it
