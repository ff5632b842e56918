enum paint_flags { PAINT_GLOSS = 1, PAINT_THICK = 2 };
typedef enum { BRUSH_FLAT, BRUSH_ROUND } brush_t;
typedef struct {
  unsigned flags; /**< Bits from @ref paint_flags. */
  brush_t brush;
  void (*dried)(int hours);
} coat_t;
/** @deprecated Use @ref paint_coat with the flag
 * @ref PAINT_GLOSS instead. */
void varnish(void);
