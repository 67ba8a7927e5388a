/* What the fuzz targets share. A target passes when it returns: sanitisers and assertions judge. */
#pragma once

#include "core/round.h"

#include <stdint.h>

/* Each target defines this. libFuzzer calls it, and so does the test that replays the corpus. */
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

Document *fuzz_document_new (const uint8_t *data, size_t size);

/* A refusal must come with a message that can be shown. */
void fuzz_check_refusal (const GError *error);

/* Whatever was accepted must be fit to describe, to save and to load again. */
void fuzz_check_round (const Round *round);

/* The same for what intake_read() returns. */
void fuzz_check_rounds (const GPtrArray *rounds, const GError *error);
