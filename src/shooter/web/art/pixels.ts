import { type Context, easel, type Size } from './brush.ts';
import { scatter } from './noise.ts';

/** Red, green and blue, from 0 to 255. */
export type Light = readonly [number, number, number];

/** Adds `amount` of a light to the pixel being shaded. */
export type Shine = (light: Light, amount: number) => void;

/** Is given a place, from 0 to 1 each way, shines lights on it, and returns its opacity. */
type Shade = (u: number, v: number, shine: Shine) => number;

/** Paints a picture around the origin, with `detail` pixels to a field pixel. */
export function paintPixels(context: Context, size: Size, detail: number, shade: Shade): void {
  const { width, height } = size;
  const sheet = easel(width * detail, height * detail);
  const image = sheet.createImageData(sheet.canvas.width, sheet.canvas.height);
  const sum = { red: 0, green: 0, blue: 0 };
  const shine: Shine = (light, amount) => {
    sum.red += light[0] * amount;
    sum.green += light[1] * amount;
    sum.blue += light[2] * amount;
  };
  for (let y = 0; y < image.height; y++) {
    for (let x = 0, at = y * image.width * 4; x < image.width; x++) {
      // A little grain hides the bands in a dark gradient.
      sum.red = sum.green = sum.blue = scatter(x, y) - 0.5;
      const opacity = shade(x / image.width, y / image.height, shine);
      image.data[at++] = sum.red;
      image.data[at++] = sum.green;
      image.data[at++] = sum.blue;
      image.data[at++] = opacity * 255;
    }
  }
  sheet.putImageData(image, 0, 0);
  context.drawImage(sheet.canvas, -width / 2, -height / 2, width, height);
}
