using GolfPhys.Hosting;

namespace GolfPhys.Unity
{
    /// <summary>A regulation cup, cut into the ground where it stands as it enters play.</summary>
    public sealed class GolfCup : GolfPart, IHostObject
    {
        public CupId Id => new CupId(RawId);

        ObjectKind IHostObject.Kind => ObjectKind.Cup;

        ulong IHostObject.Add(World world) => world.AddCup(new Cup { Position = Pose.Position }).Value;
    }
}
