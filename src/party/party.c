#include "party/party.h"

#include "platform/clock.h"
#include "platform/socket_link.h"

#define FIRST_PAUSE 0.25f // s before a dropped host is called again; it doubles with each try
#define LONGEST_PAUSE 4.0f

static void call(Party *party) {
    net_client_connect(party->client,
                       party_hosts(party)
                           ? hosting_link(party->hosting)
                           : socket_link(socket_connect(party->address.urls[party->url])));
    party->next_try = 0;
}

Party *party_create(const KnownHost *host, Hosting *hosting, void (*ticked)(void *context),
                    void *context, Error *error) {
    HostAddress address = {0};
    if (!hosting && !host_address_read(&address, host->address, error)) {
        return NULL;
    }
    Party *party = memory_zeroed(1, sizeof *party);
    KnownHost *tidy = &party->host;
    party->hosting = hosting;
    party->address = address;
    *tidy = *host;
    text_copy(tidy->address, sizeof tidy->address, address.text);
    text_clean(tidy->password, sizeof tidy->password, host->password);
    host_address_read_secret(tidy->secret, sizeof tidy->secret,
                             hosting ? hosting->secret : host->secret);
    const char *usual_name = hosting ? PARTY_HOST_NAME : NULL;
    party->client = net_client_create(&(NetClientDef){tidy->name[0] ? tidy->name : usual_name,
                                                      tidy->password, tidy->secret, tidy->token,
                                                      .ticked = ticked, .context = context});
    call(party);
    return party;
}

void party_destroy(Party *party) {
    if (!party) {
        return;
    }
    net_client_destroy(party->client);
    if (party_hosts(party)) {
        hosting_close(party->hosting);
    }
    memory_free(party);
}

static bool has_another_url(const Party *party) {
    return !party->has_played && party->url == 0 && party->address.urls[1][0] &&
           net_client_status(party->client)->end == NET_END_LOST;
}

bool party_is_over(const Party *party) {
    const NetStatus *status = net_client_status(party->client);
    return status->state == NET_ENDED && !has_another_url(party) &&
           !(party->has_played && net_end_is_passing(status->end));
}

bool party_is_playing(const Party *party) {
    return net_client_status(party->client)->state == NET_PLAYING;
}

static void answer_end(Party *party, double now) {
    const NetStatus *status = net_client_status(party->client);
    // That a second try failed too is less news than why the first did.
    if (status->end != NET_END_LOST || !party->why.message[0]) {
        party->why = status->why;
    }
    if (has_another_url(party)) {
        party->url++;
        call(party);
    } else if (party_is_over(party)) {
        party->dropped = false;
    } else if (party->next_try == 0) {
        float pause = FIRST_PAUSE * (float)(1 << int_min(party->tries++, 8));
        party->next_try = now + (double)scalar_min(pause, LONGEST_PAUSE);
        party->dropped = true;
    } else if (now >= party->next_try) {
        call(party);
    }
}

static void note_check(Party *party, const NetStatus *status) {
    const PartyCheck *last = &party->checks[(party->check_count - 1) % PARTY_CHECKS_KEPT];
    if (status->checked_tick != last->tick) {
        party->checks[party->check_count++ % PARTY_CHECKS_KEPT] =
            (PartyCheck){status->checked_tick, status->checked_hash};
    }
}

void party_advance(Party *party) {
    double now = clock_seconds();
    if (party_hosts(party)) {
        hosting_advance(party->hosting, now);
    }
    net_client_advance(party->client, now);
    const NetStatus *status = net_client_status(party->client);
    if (status->state == NET_ENDED) {
        answer_end(party, now);
    } else if (status->state == NET_PLAYING) {
        party->rejoins += party->dropped;
        party->has_played = true;
        party->dropped = false;
        party->tries = 0;
        party->why = (Error){0};
        note_check(party, status);
    }
}

int party_count(const Party *party) {
    int count = 0;
    for (int i = 0; i < WORLD_MOST_PLAYERS; i++) {
        count += net_client_player(party->client, i)->connected;
    }
    return count;
}
