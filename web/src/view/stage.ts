// The renderer, the camera and the light, which all pages share.
import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { Vec3 } from "golfphys";

const HORIZON = "#d5e9f2";
const FIELD_OF_VIEW_DEG = 45;
/** A longer frame, as after a hidden tab, is played as this many seconds. */
const LONGEST_FRAME = 0.25;
/** The share of the view that framed points may fill, which leaves room for the status line. */
const FRAMED_SHARE = 0.85;
const TOWARD_SUN = new THREE.Vector3(0.55, 1, 0.35).normalize();

/** Frees what an object and its children hold on the graphics card, and takes it off the stage. */
export function discard(object: THREE.Object3D): void {
  object.removeFromParent();
  object.traverse((node) => {
    const { geometry, material } = node as Partial<
      THREE.Mesh<THREE.BufferGeometry, THREE.MeshBasicMaterial>
    >;
    if (!(node instanceof THREE.Sprite)) geometry?.dispose();
    material?.map?.dispose();
    material?.dispose();
  });
}

export function cornersOf({ min, max }: THREE.Box3): THREE.Vector3[] {
  return [min.x, max.x].flatMap((x) =>
    [min.y, max.y].flatMap((y) => [min.z, max.z].map((z) => new THREE.Vector3(x, y, z))),
  );
}

function sky(): THREE.Texture {
  const canvas = Object.assign(document.createElement("canvas"), { width: 256, height: 128 });
  const pen = canvas.getContext("2d");
  if (pen) {
    const shade = pen.createLinearGradient(0, 30, 0, 63);
    shade.addColorStop(0, "#4f9be0");
    shade.addColorStop(1, HORIZON);
    pen.fillStyle = shade;
    pen.fillRect(0, 0, 256, 128);
  }
  const texture = new THREE.CanvasTexture(canvas);
  texture.mapping = THREE.EquirectangularReflectionMapping;
  texture.colorSpace = THREE.SRGBColorSpace;
  return texture;
}

export class Stage {
  readonly camera = new THREE.PerspectiveCamera(FIELD_OF_VIEW_DEG);
  readonly controls: OrbitControls;
  /** The page's work in each frame. */
  onFrame: ((seconds: number) => void) | undefined;
  readonly #renderer: THREE.WebGLRenderer;
  readonly #scene = new THREE.Scene();
  readonly #fog = new THREE.Fog(HORIZON);
  readonly #sun = new THREE.DirectionalLight("#fff4e0", 2.1);
  readonly #content = new THREE.Group();
  #stale = true;
  #lastFrame = 0;

  constructor(readonly canvas: HTMLCanvasElement) {
    this.#renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
    this.#renderer.shadowMap.enabled = true;
    this.#sun.castShadow = true;
    // A finer shadow map than the screen can show would only cost time on a small device.
    const pixels = Math.max(screen.width, screen.height) * devicePixelRatio;
    this.#sun.shadow.mapSize.setScalar(Math.min(2048, THREE.MathUtils.ceilPowerOfTwo(pixels)));
    this.#scene.background = sky();
    this.#scene.fog = this.#fog;
    this.#scene.add(
      new THREE.HemisphereLight("#dcecff", "#6a7355", 1.25),
      this.#sun,
      this.#sun.target,
      this.#content,
    );
    this.controls = new OrbitControls(this.camera, canvas);
    Object.assign(this.controls, {
      maxPolarAngle: 0.49 * Math.PI,
      minDistance: 0.2,
      maxDistance: 3000,
    });
    this.controls.addEventListener("change", () => this.redraw());
    this.#resize();
    new ResizeObserver(() => this.#resize()).observe(canvas);
    requestAnimationFrame(this.#frame);
  }

  add(object: THREE.Object3D): void {
    this.#content.add(object);
    this.redraw();
  }

  clear(): void {
    this.onFrame = undefined;
    this.controls.enabled = true;
    [...this.#content.children].forEach(discard);
    this.redraw();
  }

  /** Nothing is drawn until something has changed, which spares a phone's battery. */
  redraw(): void {
    this.#stale = true;
  }

  /**
   * Looks at `target` along a stroke's direction, from above by `pitchDeg`. The target shows below
   * the middle of the view by the share `drop` of its height.
   */
  look(target: Vec3, distance: number, directionDeg: number, pitchDeg: number, drop = 0): void {
    const { aspect } = this.camera;
    this.camera.setViewOffset(aspect, 1, 0, -drop, aspect, 1);
    const [polar, azimuth] = [90 - pitchDeg, -directionDeg].map(THREE.MathUtils.degToRad) as [
      number,
      number,
    ];
    this.controls.target.set(...target);
    this.camera.position.setFromSphericalCoords(distance, polar, azimuth).add(this.controls.target);
    this.controls.update();
  }

  /** Looks along a stroke's direction from just so far that all the `points` are in view. */
  frame(points: THREE.Vector3[], directionDeg: number, pitchDeg: number): void {
    const centre = new THREE.Box3().setFromPoints(points).getCenter(new THREE.Vector3());
    this.look(centre.toArray(), 1, directionDeg, pitchDeg);
    const toCameraAxes = this.camera.quaternion.clone().invert();
    const slope = FRAMED_SHARE * Math.tan(THREE.MathUtils.degToRad(FIELD_OF_VIEW_DEG / 2));
    let distance = 0;
    for (const point of points) {
      const { x, y, z } = point.clone().sub(centre).applyQuaternion(toCameraAxes);
      const across = Math.max(Math.abs(x) / this.camera.aspect, Math.abs(y));
      distance = Math.max(distance, z + across / slope);
    }
    this.look(centre.toArray(), distance, directionDeg, pitchDeg);
  }

  /** Moves the camera a share of the way to looking at `target`, without turning it. */
  follow(target: THREE.Vector3, share: number): void {
    const move = target.clone().sub(this.controls.target).multiplyScalar(share);
    if (move.length() < 1e-4 * this.controls.getDistance()) return;
    this.controls.target.add(move);
    this.camera.position.add(move);
    this.controls.update();
  }

  /** The stroke's direction that leads away from the camera. */
  get directionDeg(): number {
    return -THREE.MathUtils.radToDeg(this.controls.getAzimuthalAngle());
  }

  metresPerPixel(at: THREE.Vector3): number {
    const height = 2 * Math.tan(THREE.MathUtils.degToRad(FIELD_OF_VIEW_DEG / 2));
    return (height * this.camera.position.distanceTo(at)) / this.canvas.clientHeight;
  }

  /** In the canvas's own pixels. */
  onScreen(point: THREE.Vector3): THREE.Vector2 {
    const { x, y } = point.clone().project(this.camera);
    return new THREE.Vector2(
      ((1 + x) / 2) * this.canvas.clientWidth,
      ((1 - y) / 2) * this.canvas.clientHeight,
    );
  }

  rayThrough({ offsetX, offsetY }: PointerEvent): THREE.Ray {
    const caster = new THREE.Raycaster();
    const point = new THREE.Vector2(
      (2 * offsetX) / this.canvas.clientWidth - 1,
      1 - (2 * offsetY) / this.canvas.clientHeight,
    );
    caster.setFromCamera(point, this.camera);
    return caster.ray;
  }

  #resize(): void {
    const { clientWidth, clientHeight } = this.canvas;
    this.#renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.#renderer.setSize(clientWidth, clientHeight, false);
    this.camera.aspect = clientWidth / clientHeight;
    this.camera.updateProjectionMatrix();
    this.redraw();
  }

  readonly #frame = (now: number): void => {
    requestAnimationFrame(this.#frame);
    const seconds = Math.min((now - this.#lastFrame) / 1000, LONGEST_FRAME);
    this.#lastFrame = now;
    this.onFrame?.(seconds);
    if (!this.#stale) return;
    this.#stale = false;
    this.#fitToDistance(this.controls.getDistance());
    this.#renderer.render(this.#scene, this.camera);
  };

  /** One depth range and one shadow map cannot serve both a putt and a drive. */
  #fitToDistance(distance: number): void {
    Object.assign(this.camera, {
      near: distance / 25,
      far: distance * 150,
    }).updateProjectionMatrix();
    Object.assign(this.#fog, { near: distance * 5, far: distance * 70 });
    const reach = 2.5 * distance;
    this.#sun.target.position.copy(this.controls.target);
    this.#sun.position.copy(this.controls.target).addScaledVector(TOWARD_SUN, 2 * reach);
    const frustum = {
      left: -reach,
      right: reach,
      top: reach,
      bottom: -reach,
      near: 0,
      far: 4 * reach,
    };
    Object.assign(this.#sun.shadow.camera, frustum).updateProjectionMatrix();
    this.#sun.shadow.bias = -0.0008;
  }
}
