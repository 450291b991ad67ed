// Plays a film in three.js in Chromium, and compares its crowd and its camera with the game's.
// Takes the folder that the film's test fills, and leaves a picture of each moment there.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** Metres by which a vertex or the camera may be out, and radians for the camera's turn and its lens. */
const METRES = 0.01;
const RADIANS = 0.002;
const HOST = "http://localhost";
const PAGE = `<script type="importmap">{ "imports": { "three": "/node_modules/three/build/three.module.js",
  "three/addons/": "/node_modules/three/examples/jsm/" } }</script>`;

/** @typedef {{time: number, eye: number[], rotation: number[], lens: number}} Moment */

/**
 * Runs in the page. It does what docs/cinematics.md tells a reader to.
 * @param {Moment[]} moments
 */
async function play(moments) {
  const THREE = await import("three");
  const { GLTFLoader } = await import("three/addons/loaders/GLTFLoader.js");
  const film = await new GLTFLoader().loadAsync("/film/film.glb");
  const mixer = new THREE.AnimationMixer(film.scene);
  mixer.clipAction(film.animations[0]).play();
  const renderer = new THREE.WebGLRenderer({ antialias: true, preserveDrawingBuffer: true });
  renderer.setSize(960, 540);
  renderer.setClearColor(0x9fcdf5);
  /** @type {import("three").SkinnedMesh[]} */
  const crowd = [];
  film.scene.traverse((node) => {
    node.frustumCulled = false;
    if (node instanceof THREE.SkinnedMesh) crowd.push(node);
  });

  const results = [];
  for (const { time, eye, rotation, lens } of moments) {
    mixer.setTime(time);
    film.scene.updateMatrixWorld(true);
    const shot = film.cameras.find(({ userData }) => userData.start <= time && time < userData.end);
    const [cutting, own] = [film.scene.getObjectByName("camera"), shot];
    if (!(cutting instanceof THREE.PerspectiveCamera && own instanceof THREE.PerspectiveCamera)) {
      throw new Error(`no camera at ${time} s`);
    }
    // The loader reads no KHR_animation_pointer, so the zoom is taken from the channel's own keys.
    const { channels, samplers } = film.parser.json.animations[0];
    const zoom = samplers[channels.find((/** @type {any} */ channel) => channel.target.extensions).sampler];
    const [times, values] = await Promise.all(
      [zoom.input, zoom.output].map((index) => film.parser.getDependency("accessor", index)),
    );
    const zoomed = new THREE.LinearInterpolant(times.array, values.array, 1).evaluate(time)[0];
    cutting.fov = THREE.MathUtils.radToDeg(zoomed);
    cutting.aspect = 16 / 9;
    cutting.updateProjectionMatrix();
    renderer.render(film.scene, cutting);

    const wanted = new Float32Array(await (await fetch(`/film/${time}.f32`)).arrayBuffer());
    let [count, vertices] = [0, 0];
    for (const mesh of crowd) {
      for (let index = 0; index < mesh.geometry.attributes.position.count; index++, count++) {
        const found = mesh.localToWorld(mesh.getVertexPosition(index, new THREE.Vector3()));
        vertices = Math.max(vertices, found.distanceTo(new THREE.Vector3().fromArray(wanted, 3 * count)));
      }
    }
    const cameras = [cutting, own].map((camera) => ({
      place: camera.getWorldPosition(new THREE.Vector3()).distanceTo(new THREE.Vector3().fromArray(eye)),
      turn: camera.getWorldQuaternion(new THREE.Quaternion()).angleTo(new THREE.Quaternion().fromArray(rotation)),
    }));
    results.push({
      time,
      count,
      metres: 3 * count === wanted.length ? Math.max(vertices, ...cameras.map(({ place }) => place)) : Infinity,
      radians: Math.max(Math.abs(zoomed - lens), ...cameras.map(({ turn }) => turn)),
      picture: renderer.domElement.toDataURL().split(",")[1],
    });
  }
  return results;
}

const folder = process.argv[2];
const programs = (process.env.PATH ?? "").split(delimiter).map((path) => join(path, "chromium"));
const browser = await chromium.launch({
  executablePath: programs.find(existsSync),
  args: ["--enable-unsafe-swiftshader", "--use-angle=swiftshader", "--disable-quic"],
});
try {
  const page = await browser.newPage();
  await page.route(`${HOST}/**`, (route) => {
    const path = new URL(route.request().url()).pathname;
    if (path === "/") return route.fulfill({ contentType: "text/html", body: PAGE });
    return route.fulfill({ path: path.startsWith("/film/") ? join(folder, path.slice(6)) : `.${path}` });
  });
  await page.goto(HOST);
  const results = await page.evaluate(play, JSON.parse(readFileSync(join(folder, "moments.json"), "utf8")));
  for (const { time, count, metres, radians, picture } of results) {
    writeFileSync(join(folder, `three-${time}.png`), Buffer.from(picture, "base64"));
    console.log(`${time} s: ${count} vertices and the cameras within ${(1000 * metres).toFixed(2)} mm`);
    if (!(metres < METRES && radians < RADIANS)) {
      console.error(`at ${time} s it is ${metres} m and ${radians} radians from the game`);
      process.exitCode = 1;
    }
  }
} finally {
  await browser.close();
}
