using UnityEngine;

namespace GolfPhys.Unity.Samples
{
    /// <summary>Lets the solver putt a ball when the game starts.</summary>
    public sealed class Putt : MonoBehaviour
    {
        public GolfWorld golf;
        public GolfBall ball;
        public GolfCup cup;

        private void Start()
        {
            golf.Happened += it => Debug.Log($"{it.Kind} at {it.Position}");
            using var batch = Batch.Create(0);
            ball.Strike(batch.AimPutt(golf.World, ball.Id, cup.Id).Stroke);
        }
    }
}
