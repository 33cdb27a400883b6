import { HEIGHT, WIDTH } from '../../video/geometry.ts';
import { TUBE_TO_FLAT_GLSL } from './curvature.ts';

const HEADER = `#version 300 es
precision highp float;
const vec2 SCREEN = vec2(${WIDTH}, ${HEIGHT});`;

/** `place` runs from -1 to 1 over the target, with y upwards. */
export const VERTEX = `${HEADER}
in vec2 corner;
out vec2 place;
void main() {
  place = corner;
  gl_Position = vec4(corner, 0, 1);
}`;

const FRAGMENT_HEADER = `${HEADER}
in vec2 place;
out vec4 colour;`;

/** Looks each index up in its scanline's row of the palettes, one fragment a pixel. */
export const PALETTE = `${FRAGMENT_HEADER}
uniform sampler2D indices;
uniform sampler2D palette;
void main() {
  vec2 at = place * vec2(0.5, -0.5) + 0.5;
  colour = texelFetch(palette, ivec2(texture(indices, at).r * 255.0 + 0.5, at.y * SCREEN.y), 0);
}`;

/** `flatPlace` is where to sample so that pixels are flat, and blend into their neighbours over 1 / `sharpness` of a pixel. */
const ENLARGING = `${FRAGMENT_HEADER}
uniform sampler2D picture;
uniform vec2 scale;
vec2 flatPlace(vec2 pixel, vec2 sharpness) {
  vec2 edge = floor(pixel + 0.5);
  return (edge + clamp((pixel - edge) * sharpness, -0.5, 0.5)) / SCREEN;
}`;

export const BLENDED = `${ENLARGING}
void main() {
  colour = texture(picture, flatPlace((place + 1.0) * SCREEN / 2.0, scale));
}`;

// The border is the last column of the palettes, whose first and last rows go on above and below the picture.
// Scan lines are a pure cosine, faded out before device pixels get too coarse for them, and the mask is laid on device
// pixels and not on the curved picture. Nothing is brightened past white, as clipping would add
// harmonics. So neither can beat against the screen's own grid.
export const TUBE = `${ENLARGING}
uniform vec2 reach;
uniform sampler2D palette;
vec3 border;
${TUBE_TO_FLAT_GLSL}
const float TURN = 6.2831853;

vec3 beam(vec2 pixel, vec2 sharpness) {
  vec2 inside = clamp(min(pixel, SCREEN - pixel) * sharpness + 0.5, 0.0, 1.0);
  return mix(border, texture(picture, flatPlace(pixel, sharpness)).rgb, inside.x * inside.y);
}

vec3 glow(vec2 pixel) {
  vec3 light = vec3(0);
  vec2 ray = vec2(1.3, 0.5);
  for (int quarter = 0; quarter < 4; quarter++) {
    vec3 near = beam(pixel + ray, vec2(1));
    light += near * near;
    ray = vec2(-ray.y, ray.x);
  }
  return light / 4.0;
}

float glass(vec2 fromMiddle) {
  const float CORNER = 7.0;
  vec2 beyond = abs(fromMiddle) - (reach * SCREEN / 2.0 - 2.0 - CORNER);
  float depth = CORNER - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
  return clamp(depth * scale.y, 0.0, 1.0) * mix(0.72, 1.0, smoothstep(-2.0, 7.0, depth));
}

void main() {
  vec2 shown = tubeToFlat(place * reach);
  vec2 pixel = (shown + 1.0) * SCREEN / 2.0;
  vec2 sharpness = min(scale, vec2(2.0, 3.0));
  border = texture(palette, 1.0 - vec2(0, flatPlace(pixel, sharpness).y)).rgb;
  vec3 lit = beam(pixel, sharpness);
  lit = sqrt(lit * lit * 0.95 + glow(pixel) * 0.05);

  float fineness = smoothstep(2.2, 3.6, scale.y);
  float gap = 0.5 + 0.5 * cos(TURN * pixel.y);
  float brightness = dot(lit, vec3(0.3, 0.5, 0.2));
  float headroom = 1.0 - max(lit.r, max(lit.g, lit.b));
  lit *= 1.0 + fineness * 0.6 * headroom;
  lit *= 1.0 - fineness * gap * mix(0.45, 0.17, brightness);

  float stripe = floor(gl_FragCoord.x / max(1.0, floor(scale.x / 4.0)));
  lit *= 1.0 - fineness * 0.04 * (1.0 - cos(TURN * (stripe - vec3(0, 1, 2)) / 3.0));

  float vignette = 1.0 - 0.04 * dot(shown, shown);
  colour = vec4((lit * 0.97 + 0.03) * vignette * glass(shown * SCREEN / 2.0), 1);
}`;
