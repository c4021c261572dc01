import { Matrix4, Quaternion, Vector3, type Object3D } from "three";
import { refreshWorldMatrix } from "../numbers.js";

const [matrix, inverse] = [new Matrix4(), new Matrix4()];
const [position, turn, scale] = [new Vector3(), new Quaternion(), new Vector3()];

/** Puts an object at a pose from `pose`, `obstaclePose` or the like, whatever its parents' transforms
 * are. It keeps its scale. */
export function setWorldPose(object: Object3D, pose: ArrayLike<number>): void {
  refreshWorldMatrix(object);
  object.matrixWorld.decompose(position, turn, scale);
  matrix.compose(position.fromArray(pose), turn.fromArray(pose, 3), scale);
  if (object.parent) matrix.premultiply(inverse.copy(object.parent.matrixWorld).invert());
  if (object.matrixAutoUpdate) matrix.decompose(object.position, object.quaternion, scale);
  else object.matrix.copy(matrix);
  object.matrixWorldNeedsUpdate = true;
}
