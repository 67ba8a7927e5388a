/* A sentence that a board asks its page to show, with up to two buttons. */
#pragma once

#include <stdbool.h>

#define RECESS_MAX_OFFERS 2

typedef struct {
  const char *label;  /* translated, with a mnemonic */
  const char *action; /* "board.shuffle", "win.undo" */
} RecessOffer;

typedef struct {
  char *text;
  RecessOffer offers[RECESS_MAX_OFFERS];
  int n_offers;
} BoardNotice;

/* Copies what it is given. True when that is a change. */
bool board_notice_set (BoardNotice *notice, const char *text, const RecessOffer *offers,
                       int n_offers);
