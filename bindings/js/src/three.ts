// `golfphys/three`. Only the files that it names need three.js.
export { ThreeCourse, type ThreeCourseOptions } from "./three/course.js";
export { meshFromThree, type ThreeOptions } from "./three/meshes.js";
export { setWorldPose } from "./three/pose.js";
