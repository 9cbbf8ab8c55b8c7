// The shaders. Colours stay in sRGB throughout, so that a shape has the colour that its class gave.

import { ShaderMaterial, Vector3 } from "three";

const PROJECT = "projectionMatrix * viewMatrix";

/** A fixed light from above tells a box's faces apart, and one at the camera leaves none black. */
export function solidMaterial(kind: "box" | "sphere"): ShaderMaterial {
  return new ShaderMaterial({
    defines: kind === "box" ? { EDGES: 1 } : {},
    // Lines that lie on a face are drawn over it.
    polygonOffset: true,
    polygonOffsetFactor: 1,
    polygonOffsetUnits: 1,
    vertexShader: `
      attribute vec3 center, halfSize, tint;
      attribute vec4 rotation;
      varying vec3 shade, local;
      vec3 turn(vec3 v) { return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v); }
      void main() {
        vec3 size = max(abs(halfSize), 1e-6);
        vec3 facing = normalize(turn(normal / size));
        float sun = 0.5 + 0.5 * dot(facing, normalize(vec3(0.2, -0.45, 0.87)));
        float lamp = max((mat3(viewMatrix) * facing).z, 0.0);
        shade = tint * (0.3 + 0.62 * sun * sun + 0.18 * lamp);
        local = position * (1.0 - abs(normal));
        gl_Position = ${PROJECT} * vec4(center + turn(position * size), 1.0);
      }`,
    fragmentShader: `
      varying vec3 shade, local;
      void main() {
        float light = 1.0;
        #ifdef EDGES
          vec3 pixels = (1.0 - abs(local)) / max(fwidth(local), 1e-6);
          light = mix(0.62, 1.0, smoothstep(0.3, 1.4, min(pixels.x, min(pixels.y, pixels.z))));
        #endif
        gl_FragColor = vec4(shade * light, 1.0);
      }`,
  });
}

export function lineMaterial(): ShaderMaterial {
  return new ShaderMaterial({
    vertexShader: `
      attribute vec3 tint;
      varying vec3 shade;
      void main() {
        shade = tint;
        gl_Position = ${PROJECT} * vec4(position, 1.0);
      }`,
    fragmentShader: `
      varying vec3 shade;
      void main() { gl_FragColor = vec4(shade, 1.0); }`,
  });
}

const POINT_VERTEX = `
  attribute vec3 tint;
  attribute float size;
  varying vec3 shade;
  varying float pixels;
  void main() {
    shade = tint;
    pixels = size;
    gl_PointSize = size;
    gl_Position = ${PROJECT} * vec4(position, 1.0);
  }`;

export function dotMaterial(): ShaderMaterial {
  return new ShaderMaterial({
    vertexShader: POINT_VERTEX,
    fragmentShader: `
      varying vec3 shade;
      void main() { gl_FragColor = vec4(shade * 0.9, 1.0); }`,
  });
}

/** A diamond with a dark rim. It is drawn over the shapes, so that no actor is out of reach. */
export function markerMaterial(): ShaderMaterial {
  return new ShaderMaterial({
    transparent: true,
    depthTest: false,
    vertexShader: POINT_VERTEX,
    fragmentShader: `
      varying vec3 shade;
      varying float pixels;
      void main() {
        vec2 at = gl_PointCoord - 0.5;
        float inside = (0.5 - abs(at.x) - abs(at.y)) * pixels;
        vec3 face = shade * (at.y < 0.0 ? 1.0 : 0.8) * (at.x < 0.0 ? 1.0 : 0.88);
        vec3 rimmed = mix(vec3(0.05), face, smoothstep(1.0, 2.2, inside));
        gl_FragColor = pixels < 7.0 ? vec4(shade, 1.0) : vec4(rimmed, clamp(inside + 0.5, 0.0, 1.0));
      }`,
  });
}

/** A line fades out towards its `reach` from `middle`. With `behind`, all else is drawn over it. */
export function gridMaterial(middle: Vector3 = new Vector3(), behind = { value: false }): ShaderMaterial {
  return new ShaderMaterial({
    transparent: true,
    depthWrite: false,
    uniforms: { middle: { value: middle }, behind },
    vertexShader: `
      uniform vec3 middle;
      uniform bool behind;
      attribute vec4 tint;
      attribute float reach;
      varying vec4 shade;
      varying vec3 away;
      void main() {
        shade = tint;
        away = behind ? vec3(0.0) : (position - middle) / reach;
        gl_Position = ${PROJECT} * vec4(position, 1.0);
        if (behind) gl_Position.z = 0.9999 * gl_Position.w;
      }`,
    fragmentShader: `
      varying vec4 shade;
      varying vec3 away;
      void main() { gl_FragColor = vec4(shade.rgb, shade.a * (1.0 - smoothstep(0.15, 1.0, length(away)))); }`,
  });
}
