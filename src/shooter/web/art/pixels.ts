import { type Art, type Brush, createCanvas, picture, type Size } from './brush.ts';
import { hash } from './noise.ts';

/** Red, green and blue, from 0 to 255. */
export type Rgb = readonly [number, number, number];

/** Adds `amount` of a colour to the pixel being shaded. */
export type AddLight = (light: Rgb, amount: number) => void;

/** Colours the pixel at `u` and `v` (each from 0 to 1) by calling `add`, and returns its opacity. */
type Shader = (u: number, v: number, add: AddLight) => number;

/** Paints a picture around the origin, with `detail` pixels to a field pixel. */
export function shadePixels(brush: Brush, size: Size, detail: number, shade: Shader): void {
  const { width, height } = size;
  const sheet = createCanvas(width * detail, height * detail);
  const image = sheet.createImageData(sheet.canvas.width, sheet.canvas.height);
  const sum = { red: 0, green: 0, blue: 0 };
  const add: AddLight = (light, amount) => {
    sum.red += light[0] * amount;
    sum.green += light[1] * amount;
    sum.blue += light[2] * amount;
  };
  for (let y = 0; y < image.height; y++) {
    for (let x = 0, at = y * image.width * 4; x < image.width; x++) {
      // A little grain hides the bands in a dark gradient.
      sum.red = sum.green = sum.blue = hash(x, y) - 0.5;
      const opacity = shade(x / image.width, y / image.height, add);
      image.data[at++] = sum.red;
      image.data[at++] = sum.green;
      image.data[at++] = sum.blue;
      image.data[at++] = opacity * 255;
    }
  }
  sheet.putImageData(image, 0, 0);
  brush.context.drawImage(sheet.canvas, -width / 2, -height / 2, width, height);
}

/** A picture that is all one shader. */
export function shaded(width: number, height: number, detail: number, shade: Shader): Art {
  return picture(width, height, (brush) => shadePixels(brush, { width, height }, detail, shade));
}
