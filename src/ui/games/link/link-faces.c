/* Every face has a silhouette of its own, so that it is known at 24 pixels and without colour.
 * They come in the order of their names in games/link/words.c. */
#include "ui/games/link/link-faces.h"

#define BODY LINK_INK_BODY
#define DETAIL LINK_INK_DETAIL
#define SHADE LINK_INK_SHADE

enum {
  RED = 0xe5484d,
  WINE = 0xb92d48,
  ROSE = 0xf0648c,
  PINK = 0xf9a8c4,
  ORANGE = 0xf5873a,
  AMBER = 0xf2ab27,
  YELLOW = 0xfcd34d,
  CREAM = 0xfdf0cf,
  LIME = 0xb5cf4a,
  GREEN = 0x56b45d,
  PINE = 0x27875f,
  TEAL = 0x2cb1ab,
  ICE = 0xa5def2,
  SKY = 0x55b2ee,
  BLUE = 0x3f7fdb,
  INDIGO = 0x6269cf,
  VIOLET = 0x9a63d6,
  LILAC = 0xc9b0f2,
  BROWN = 0x9c6644,
  TAN = 0xd9a56b,
  SLATE = 0x6f7f99,
  MIST = 0xcddcee,
  WHITE = 0xffffff,
  INK = 0x2f2a3d,
};

/* clang-format off */
static const LinkFace faces[LINK_N_FACES] = {
  /* Heart */
  { ROSE, {
    { BODY, ROSE, 0, "|M12 21 C8 18 2.5 14 2.5 8.8 C2.5 3 10 2 12 7.2 Z" },
    { SHADE, 0xd94672, 0, "M22 5 C21 12 15 17 9 19 L12 23 L24 14 Z" },
    { DETAIL, 0xffdbe6, 1.4, "M5.2 9 Q5.2 6.4 7.6 6.2" } } },
  /* Star */
  { YELLOW, {
    { BODY, YELLOW, 0, "M12 2.3 L15.1 8.6 L22 9.6 L17 14.5 L18.2 21.4 L12 18.1 L5.8 21.4 L7 14.5"
                       "L2 9.6 L8.9 8.6 Z" },
    { SHADE, AMBER, 0, "M12 12.8 L12 2 L15.1 8.6 Z M12 12.8 L22 9.6 L17 14.5 Z"
                       "M12 12.8 L18.2 21.4 L12 18.1 Z M12 12.8 L5.8 21.4 L7 14.5 Z" } } },
  /* Moon */
  { INDIGO, {
    { BODY, INDIGO, 0, "M11.5 2.6 C6 3.2 2.6 7.4 2.6 12.2 C2.6 17.5 6.8 21.5 12 21.5"
                       "C16.5 21.5 20.2 18.6 21.3 14.4 C13 19 5.5 10.4 11.5 2.6 Z" },
    { SHADE, 0x9aa0ee, 0, "O6.2 12 1.3 O9.6 17.2 1.7 O14.2 18.9 0.8" },
    { BODY, YELLOW, 0, "M17 4.4 Q17.5 7.1 20.2 7.6 Q17.5 8.1 17 10.8 Q16.5 8.1 13.8 7.6"
                       "Q16.5 7.1 17 4.4 Z" } } },
  /* Raindrop */
  { SKY, {
    { BODY, SKY, 0, "|M12 2 C10 6 5.2 10.5 5.2 15.2 C5.2 19.2 8.3 22 12 22 Z" },
    { SHADE, 0x3a94dc, 0, "M15 5 C19 14 15 21 7 20 L12 24 L22 20 Z" },
    { DETAIL, WHITE, 1.4, "M8 14.6 Q7.9 17.2 10 18.4" } } },
  /* Lightning */
  { VIOLET, {
    { BODY, YELLOW, 0, "M9.5 2 L17 2 L13.6 9 L19 9 L8.2 22.4 L10.6 13.2 L5.4 13.2 Z" },
    { SHADE, AMBER, 0, "M15 1 L10.8 10.8 L15 10.8 L8.2 22.4 L22 12 L20 1 Z" } } },
  /* Sun */
  { AMBER, {
    { BODY, ORANGE, 2, "*8 M12 2.2 L12 3.9" },
    { BODY, AMBER, 0, "O12 12 5.2" },
    { SHADE, YELLOW, 0, "O11 11 4.8" } } },
  /* Cloud */
  { SKY, {
    { BODY, 0xe9f2fc, 0, "O6.2 14.4 4.1 O11.6 10.6 5.3 O17.6 14 4.5 M6.2 13 L17.6 13 L17.6 18.5"
                         "L6.2 18.5 Z" },
    { SHADE, 0xb2cdee, 0, "M1 14 Q5 17.6 9 15.4 Q13 17.6 16.5 15.2 Q20 16.4 23 12 L23 20 L1 20 Z" }
  } },
  /* Snowflake */
  { TEAL, {
    { BODY, 0x7fd0f0, 1.4, "*6 M12 12 L12 2.2 M9.7 3.9 L12 6.2 L14.3 3.9" },
    { DETAIL, WHITE, 0, "O12 12 1.3" } } },
  /* Flame */
  { ORANGE, {
    { BODY, 0xf0603a, 0, "M11.6 1.8 C15.4 4 16 7.4 15.6 10.2 Q17.4 9.4 17.8 7.4 C23 14.6 19 22 12 22"
                         "C5.4 22 2.6 16 6 9.8 Q6.6 11.6 8 12.2 C7.6 8 12.4 6.6 11.6 1.8 Z" },
    { SHADE, YELLOW, 0, "M12.2 11.6 C13 14.4 15.8 15.4 15.8 18.4 C15.8 22.6 8.2 22.6 8.2 18.4"
                        "C8.2 15.6 11.4 14.6 12.2 11.6 Z" } } },
  /* Mountain */
  { SLATE, {
    { BODY, 0x96a5bd, 0, "M12 19.8 L17 9.4 L22.4 19.8 Z" },
    { BODY, SLATE, 0, "M1.6 19.8 L9.8 3.8 L18 19.8 Z" },
    { SHADE, 0x566580, 0, "M9.8 3.8 L11.4 20 L19 20 Z" },
    { SHADE, WHITE, 0, "M9.8 2 L15 10 L12.2 11.4 L10 9.6 L8 11.6 L5 10 Z" } } },
  /* Leaf */
  { GREEN, {
    { BODY, PINE, 1.2, "M3 21 L7 17" },
    { BODY, 0x7cc85a, 0, "M5.8 18.2 C0.6 9.6 8 2.4 21 3 C21.6 16 14.4 23.4 5.8 18.2 Z" },
    { SHADE, 0x4fa851, 0, "M2 22 L22 2 L24 24 Z" },
    { DETAIL, 0x2a7448, 0.9, "M5 19 L17 7 M9.4 14.6 L9 9.8 M12.4 11.6 L16.8 12" } } },
  /* Pine tree */
  { PINE, {
    { BODY, BROWN, 0, "M10.6 18 L13.4 18 L13.4 22.2 L10.6 22.2 Z" },
    { BODY, 0x33996b, 0, "|M12 1.8 L7.4 8 L9.4 8 L5.4 13.2 L7.8 13.2 L3.6 18.6 L12 18.6 Z" },
    { SHADE, 0x1f7553, 0, "M12 0 L22 0 L22 20 L12 20 Z" } } },
  /* Blossom */
  { PINK, {
    { BODY, PINK, 0, "*5 M12 12 C6.4 8.4 7.6 3 10.6 2 L12 3.4 L13.4 2 C16.4 3 17.6 8.4 12 12 Z" },
    { DETAIL, ROSE, 0.9, "*5 M12 12 L12 7" },
    { DETAIL, ROSE, 0, "O12 12 2.8" },
    { DETAIL, YELLOW, 0, "O12 12 1.8" } } },
  /* Mushroom */
  { RED, {
    { BODY, CREAM, 0, "|M12 12 L9.4 12 L8.4 19 Q8.2 21.6 12 21.6 Z" },
    { SHADE, TAN, 0, "M7 12 L17 12 L17 15.4 L7 14.6 Z" },
    { BODY, RED, 0, "|M12 2.8 C6 2.8 2.4 7.6 2.4 11.4 Q2.4 13.6 12 13.6 Z" },
    { SHADE, WHITE, 0, "O7 8.6 1.8 O13 6 1.6 O17.4 10 1.7 O11.8 10.8 1" } } },
  /* Cactus */
  { LIME, {
    { BODY, GREEN, 2.8, "M5 8.4 L5 11.4 Q5 14.4 8 14.4 L11 14.4 M19 6 L19 9 Q19 12 16 12 L13 12" },
    { BODY, GREEN, 4.6, "M12 4.2 L12 18" },
    { DETAIL, 0xa6df8f, 0.8, "M11.4 4.6 L11.4 16" },
    { BODY, 0xd9774a, 0, "M7.4 18 L16.6 18 L15.6 22.2 L8.4 22.2 Z" } } },
  /* Cherries */
  { WINE, {
    { BODY, GREEN, 0.8, "M6.8 13 Q8.4 6.4 13.4 3 Q14 9 17 13.6" },
    { BODY, GREEN, 0, "M13.6 3 Q18.6 1 21 5.6 Q16 7.4 13.6 3 Z" },
    { BODY, 0xcf3350, 0, "O6.4 16 4.1 O17.4 17.4 4.1" },
    { DETAIL, PINK, 0, "E5 14.6 1.3 0.8 -45 E16 16 1.3 0.8 -45" } } },
  /* Pear */
  { LIME, {
    { BODY, BROWN, 1, "M12 6 Q12 3.4 10.6 2" },
    { BODY, PINE, 0, "M12.6 4 Q14.4 1 17.8 2.4 Q16.2 5.2 12.6 4 Z" },
    { BODY, 0xcbdb55, 0, "|M12 5.4 C8.4 5.4 9.2 9.6 7.2 12 C3.2 16.8 6 22.2 12 22.2 Z" },
    { SHADE, 0xa2bd3c, 0, "M13 5 C13 12 20 17 9 22.4 L22 24 L20 5 Z" },
    { DETAIL, CREAM, 1.2, "M8.6 14.6 Q7.8 16 8.2 17.4" } } },
  /* Carrot */
  { ORANGE, {
    { BODY, GREEN, 1.9, "M15 9 L16.4 2.8 M15 9 L20.4 3.6 M15 9 L21.2 7.6" },
    { BODY, ORANGE, 0, "M2.6 21.4 C3 18.6 7.4 10.6 10.2 8.2 C13.8 5.2 18.8 10.2 15.8 13.8"
                       "C13.4 16.6 5.4 21 2.6 21.4 Z" },
    { SHADE, 0xc25a1c, 0.9, "M8 10.4 L11 12.8 M10.4 15 L12.4 17.4 M5 15.4 L7.2 17" } } },
  /* Fish */
  { TEAL, {
    { BODY, 0x1f8f96, 0, "M15.6 12 Q18.6 7 22.2 6.8 Q20.6 12 22.2 17.2 Q18.6 17 15.6 12 Z"
                         "M8 7.4 Q10.6 3.4 14 4.6 L13.6 9 Z" },
    { BODY, 0x3cc4bc, 0, "M1.8 12 C5 5 13.4 5 17.6 12 C13.4 19.4 5 19.4 1.8 12 Z" },
    { SHADE, 0xc4f1e6, 0, "M1 12.6 Q9 16.4 18 12.4 L18 20 L1 20 Z" },
    { DETAIL, 0x1f8f96, 0.9, "M9.4 9.2 Q11 11.4 9.4 13.6" },
    { DETAIL, INK, 0, "O6.2 11 1.1" } } },
  /* Cat */
  { TAN, {
    { BODY, 0xe8a35c, 0, "|M12 6.6 L9.4 6.8 L4 3 Q3 7 3.6 10 C0.6 17 5.6 20.8 12 20.8 Z" },
    { SHADE, CREAM, 0, "E12 18.6 4.8 3.8 0" },
    { DETAIL, 0xb86a34, 1, "|M12 7.2 L12 9.8 M3.4 15 L5 15.2" },
    { DETAIL, PINK, 0, "|M5 5.4 L7.8 7.4 L5.2 9 Z" },
    { DETAIL, INK, 0, "|E8 13 1.2 1.6 0 M10.7 15.6 L12 15.6 L12 17.2 Z" } } },
  /* Butterfly */
  { VIOLET, {
    { BODY, LILAC, 0, "|M11.4 12.4 C4 11.6 2.6 18 5.6 20 C8.4 21.6 11.2 17.6 11.4 12.4 Z" },
    { BODY, VIOLET, 0, "|M11.4 11.6 C9.4 5.4 4.6 2.8 2.6 4.4 C0.6 6.6 3 14.4 11.4 12.8 Z" },
    { DETAIL, CREAM, 0, "|O5.6 8 1.5" },
    { BODY, 0x5d4394, 0.3, "|M11.8 9 Q11.4 5.4 10 4.2" },
    { BODY, 0x5d4394, 1.5, "M12 9 L12 17" } } },
  /* Bird */
  { BLUE, {
    { BODY, AMBER, 0.7, "M10.6 18 L10.6 21.4 M14 18 L14 21.4" },
    { BODY, AMBER, 0, "M19 6.2 L22.6 7.8 L19 9.4 Z" },
    { BODY, 0x4b8fe8, 0, "M1.8 8.2 Q7 11.4 11 9.4 C10.4 1.6 20 1.4 19.8 8.4"
                         "C21 15 17 18.8 12 18.8 C6.4 18.8 3 14.4 1.8 8.2 Z" },
    { SHADE, 0xfcd9a8, 0, "E18.4 16 6.4 4.4 -50" },
    { DETAIL, 0x2c62b8, 0, "M6 12 Q10 12.6 13.4 11 C14 15.8 8.4 16.8 6 12 Z" },
    { DETAIL, INK, 0, "O16.4 7 1.05" } } },
  /* Rabbit */
  { LILAC, {
    { BODY, 0xfaf3f5, 0, "|E8.4 7.2 2.3 5.5 -10" },
    { DETAIL, PINK, 0, "|E8.4 7.2 1 3.8 -10" },
    { BODY, 0xfaf3f5, 0, "E12 16.4 6.8 5.6 0" },
    { DETAIL, INK, 0, "|O9.2 15.8 1" },
    { DETAIL, ROSE, 0, "M10.8 17.6 L13.2 17.6 L12 19.2 Z" } } },
  /* Turtle */
  { GREEN, {
    { BODY, LIME, 2.6, "M6.4 15 L5.8 17.8 M14 15 L14.6 17.8 M16.6 14.4 L19.4 12.4" },
    { BODY, LIME, 0, "E20 11.4 2.5 2.2 0 M4 13.6 L4 15.4 L1.4 15.8 Z" },
    { BODY, PINE, 0, "M3 15.4 C2.6 2.8 17.8 2.8 17.4 15.4 Z" },
    { SHADE, 0x8fd6a0, 0.8, "M8.2 9 L12.2 9 L13.4 12 L12 15.4 M8.4 15.4 L7 12 L8.2 9 L6.6 6.6"
                            "M12.2 9 L13.8 6.6 M13.4 12 L18 12 M7 12 L2 12" },
    { DETAIL, INK, 0, "O20.5 11 0.7" } } },
  /* House */
  { TAN, {
    { BODY, BROWN, 0, "M16 3.6 L18.4 3.6 L18.4 9 L16 9 Z" },
    { BODY, CREAM, 0, "M5 11 L19 11 L19 21 L5 21 Z" },
    { BODY, 0xd95f43, 0, "M12 2.8 L22 12 L2 12 Z" },
    { DETAIL, TEAL, 0, "M9.6 21 L9.6 16.6 C9.6 13.4 14.4 13.4 14.4 16.6 L14.4 21 Z" },
    { DETAIL, CREAM, 0, "O12 8.4 1.4" } } },
  /* Sailboat */
  { BLUE, {
    { BODY, WHITE, 0, "M12.6 2 Q19 7.6 20 14.4 L12.6 14.4 Z" },
    { SHADE, SKY, 0, "M12 8 L22 8 L22 11 L12 11 Z" },
    { BODY, RED, 0, "M10.4 5.6 L10.4 14.4 L4 14.4 Z" },
    { BODY, BLUE, 0, "M2.4 16.8 L21.6 16.8 Q20.4 20 17.6 21.4 L6.4 21.4 Q3.6 20 2.4 16.8 Z" } } },
  /* Umbrella */
  { VIOLET, {
    { BODY, BROWN, 1.2, "M12 2.2 L12 19.2 C12 22.4 7.6 22.4 7.6 19.2" },
    { BODY, 0xb65cc4, 0, "|M12 3.4 C6 3.4 2.2 7.6 2 13 Q5.2 10.6 8.4 13 Q10.2 11.6 12 11.6 Z" },
    { SHADE, 0xf2c9f2, 0, "|M12 3.4 Q8.4 7 8.4 13 L12 14 Z" } } },
  /* Key */
  { TEAL, {
    { BODY, AMBER, 2.1, "M10.6 10.6 L20.4 20.4 M19 19 L16.8 21.2 M15.6 15.6 L13.4 17.8" },
    { BODY, AMBER, 2.6, "O7.6 7.6 4" },
    { DETAIL, CREAM, 0.8, "M3.7 7 Q4.1 4.1 7 3.7" } } },
  /* Crown */
  { WINE, {
    { BODY, YELLOW, 0, "|M12 5.4 L8 12.6 L3.2 8.2 L5 19.8 L12 19.8 Z" },
    { SHADE, 0xe39a1e, 0, "M2 16.8 L22 16.8 L22 21 L2 21 Z" },
    { BODY, RED, 0, "O12 4.8 1.4 O3.2 7.6 1.3 O20.8 7.6 1.3" },
    { DETAIL, WINE, 0, "M12 11 L13.6 13.2 L12 15.4 L10.4 13.2 Z" } } },
  /* Bell */
  { AMBER, {
    { BODY, BROWN, 0, "O12 19.8 2.2 O12 3.4 1.4" },
    { BODY, 0xe3a23c, 0, "|M12 4.2 C7.6 4.2 6.4 7.6 6.4 11 C6.4 15 3.4 16 3.4 18.4 L12 18.4 Z" },
    { SHADE, 0xbd772a, 0, "M2 16 L22 16 L22 19 L2 19 Z" },
    { DETAIL, CREAM, 1.2, "M10.2 7.2 Q8.9 8.4 8.9 11.4" } } },
  /* Music note */
  { INDIGO, {
    { BODY, 0x7a5fd0, 1.2, "M8.8 17.8 L8.8 6 M19.6 15.6 L19.6 4" },
    { BODY, 0x7a5fd0, 0, "M8.2 4.8 L20.2 2.4 L20.2 6.4 L8.2 8.8 Z E6.1 18.4 3.3 2.6 -20 "
                         "E16.9 16.2 3.3 2.6 -20" },
    { DETAIL, LILAC, 0, "E5.2 17.8 1.2 0.6 -30 E16 15.6 1.2 0.6 -30" } } },
  /* Teacup */
  { PINE, {
    { BODY, MIST, 0.7, "M8 6.6 C6.4 5 9.6 4.2 8 2.6 M12.6 6.6 C11 5 14.2 4.2 12.6 2.6" },
    { BODY, 0x62c4a5, 1.3, "M17 11.4 C23 10 22.6 16.6 16 16.4 M3.6 21 L17.2 21" },
    { BODY, 0x62c4a5, 0, "M3 9.4 L17.8 9.4 C17.8 16 15.6 19.2 13 19.8 L7.8 19.8"
                         "C5.2 19.2 3 16 3 9.4 Z" },
    { SHADE, WHITE, 0, "M2 11.6 L19 11.6 L19 13.6 L2 13.6 Z" } } },
  /* Anchor */
  { SLATE, {
    { BODY, 0x5578ad, 1.7, "|M12 7 L12 21 M8 10 L12 10 M12 21 Q5.4 20.6 4.4 15" },
    { BODY, 0x5578ad, 1.3, "O12 4.4 2.1" },
    { BODY, 0x5578ad, 0, "|M3.8 12.8 L7.2 15.8 L2.2 17 Z" } } },
  /* Gem */
  { ICE, {
    { BODY, 0x5fd0e6, 0, "M6.6 4.2 L17.4 4.2 L22 9.8 L12 21.4 L2 9.8 Z" },
    { SHADE, 0xcdf4fb, 0, "M12 4.2 L16 9.8 L8 9.8 Z M6.6 4.2 L8 9.8 L2 9.8 Z" },
    { SHADE, 0x2ba3c9, 0, "M16 9.8 L22 9.8 L12 21.4 Z M2 9.8 L8 9.8 L12 21.4 Z" } } },
  /* Hourglass */
  { BROWN, {
    { BODY, 0xe2f3f8, 0, "|M12 3.4 L6.8 3.4 C6.8 9 10.8 10.2 10.8 12 C10.8 13.8 6.8 15 6.8 20.6"
                         "L12 20.6 Z" },
    { SHADE, ORANGE, 0, "M6 7.6 L18 7.6 L12 13.4 Z M12 15.4 L19 21 L5 21 Z" },
    { BODY, BROWN, 1.8, "M5.8 3 L18.2 3 M5.8 21 L18.2 21" } } },
  /* Lantern */
  { RED, {
    { BODY, AMBER, 1, "M12 1.6 L12 22.4" },
    { BODY, AMBER, 0, "M8.6 3.6 L15.4 3.6 L15.4 18.6 L8.6 18.6 Z" },
    { BODY, 0xe03e3e, 0, "E12 11.1 8.8 6 0" },
    { SHADE, 0xfba25a, 0.8, "E12 11.1 5.2 6.4 0 M12 5 L12 17.2" } } },
};
/* clang-format on */

const LinkFace *
link_faces_get (int face)
{
  return &faces[face - 1];
}
