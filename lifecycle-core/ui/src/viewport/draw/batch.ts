// A list of vertices or instances that is filled anew for each frame.

import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  type Vector3,
} from "three";

export class Batch {
  private numbers = new Float32Array(1024);
  private length = 0;
  private buffer: InterleavedBuffer | undefined;
  private readonly stride: number;

  /** `attributes` has the size of each, in the order in which their numbers are pushed. */
  constructor(
    readonly geometry: BufferGeometry,
    private readonly attributes: Record<string, number>,
  ) {
    this.stride = Object.values(attributes).reduce((sum, size) => sum + size);
  }

  push(value: number): this {
    if (this.length === this.numbers.length) {
      const grown = new Float32Array(this.length * 2);
      grown.set(this.numbers);
      this.numbers = grown;
    }
    this.numbers[this.length++] = value;
    return this;
  }

  vector({ x, y, z }: Vector3): this {
    return this.push(x).push(y).push(z);
  }

  color(rgb: number): this {
    return this.push(((rgb >> 16) & 255) / 255)
      .push(((rgb >> 8) & 255) / 255)
      .push((rgb & 255) / 255);
  }

  /** Hands what has been pushed to the geometry, and starts an empty list. */
  flush(): void {
    const { geometry } = this;
    const buffer = this.buffer?.array.buffer === this.numbers.buffer ? this.buffer : this.attach();
    buffer.clearUpdateRanges();
    buffer.addUpdateRange(0, Math.max(1, this.length));
    buffer.needsUpdate = true;
    if (geometry instanceof InstancedBufferGeometry) geometry.instanceCount = this.length / this.stride;
    else geometry.setDrawRange(0, this.length / this.stride);
    this.length = 0;
  }

  private attach(): InterleavedBuffer {
    const { geometry, stride } = this;
    // This frees the old buffer, and makes three.js forget how many instances fitted into it.
    geometry.dispose();
    const whole = this.numbers.subarray(0, this.numbers.length - (this.numbers.length % stride));
    const isInstanced = geometry instanceof InstancedBufferGeometry;
    this.buffer = new (isInstanced ? InstancedInterleavedBuffer : InterleavedBuffer)(whole, stride);
    this.buffer.setUsage(DynamicDrawUsage);
    let offset = 0;
    for (const [name, size] of Object.entries(this.attributes)) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, size, offset));
      offset += size;
    }
    return this.buffer;
  }
}
