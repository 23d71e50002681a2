// What a game asks of Gavotte: a new puzzle, a hint, and a long job that the
// player gives up on. A real one would hand each response to its JSON parser.

#include <stdio.h>

#include "gavotte.h"

static int HasPlayerLeft(void* context, double fraction, uint64_t count) {
  (void)fraction;
  (void)count;
  const int* const player_has_left = context;
  return *player_has_left;
}

static void Show(const char* response) {
  puts(response);
  gavotte_free(response);
}

int main(void) {
  printf("Gavotte %s\n", gavotte_version());

  Show(gavotte_serve(
      "{\"command\": \"generate\", \"grade\": \"easy\", \"seed\": 1}", NULL,
      NULL));

  Show(gavotte_serve(
      "{\"command\": \"explain\", \"next\": true,"
      " \"input\": \"1.....2..3.....4\", \"fields\": [\"steps\"]}",
      NULL, NULL));

  int player_has_left = 1;
  Show(gavotte_serve("{\"command\": \"generate\", \"size\": 25}", HasPlayerLeft,
                     &player_has_left));

  // A fault is a response like any other.
  Show(gavotte_serve("{\"command\": \"generate\", \"colour\": \"red\"}", NULL,
                     NULL));
  return 0;
}
