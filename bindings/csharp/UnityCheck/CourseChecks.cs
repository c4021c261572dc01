using System;
using System.Linq;
using UnityEngine;
using static GolfPhys.Check.Assert;
using static GolfPhys.Unity.Check.Level;

namespace GolfPhys.Unity.Check
{
    internal static class CourseChecks
    {
        public static void CollidersKeepTheirShapesUnderAScaleAndAreNamedByHits()
        {
            using var level = new Level();
            var scaled = Add<Transform>(level.Course, "scaled");
            scaled.localScale = new Vector3(1, 2, 3);
            var (box, sphere) = (Add<BoxCollider>(scaled, "box"), Add<SphereCollider>(scaled, "sphere", 10));
            var (capsule, hull) = (Add<CapsuleCollider>(scaled, "capsule", 20), Add<MeshCollider>(scaled, "hull", 30));
            (capsule.radius, capsule.height, capsule.direction) = (0.25f, 2, 2);
            (hull.sharedMesh, hull.convex) = (Square(1), true);
            hull.sharedMesh.Points = hull.sharedMesh.Points.Append(Vector3.up).ToArray();
            level.Load();
            var tops = new (Component, double, double, double)[]
            {
                (box, 0.4, 1.4, 1), (sphere, 10.9, 0, 1.2), (capsule, 20.3, 2, 0.4), (capsule, 20, 2.8, 0.4), (hull, 30.5, 0, 1),
            };
            foreach (var (piece, x, z, top) in tops)
            {
                That(Near(level.Probe(x, z).Point.Y, top, 0.005) && level.Golf.FindPiece(level.Probe(x, z).Touched) == piece.transform);
            }
        }

        public static void OnlyWhatCountsCollidesAndABadPieceCostsOnlyItself()
        {
            using var level = new Level();
            Renderer Drawn(Component parent, string name, float x, float y = 1, Mesh mesh = null)
            {
                var filter = Add<MeshFilter>(parent, name, x, y);
                filter.sharedMesh = mesh ?? Square(0.1f);
                return Also<Renderer>(filter);
            }
            Drawn(level.Course, "hidden", -3).enabled = false;
            Drawn(level.Course, "line", -2, 1, Square(0.1f, MeshTopology.Lines));
            Drawn(Add<GolfIgnore>(level.Course, "ignored"), "decoration", -1);
            Add<BoxCollider>(level.Course, "trigger").isTrigger = true;
            var closed = Square(0.1f);
            closed.isReadable = false;
            Drawn(level.Course, "closed", 1, 1, closed);
            Drawn(level.Course, "batched", 2).isPartOfStaticBatch = true;
            Drawn(level.Course, "empty", 3, 1, Square(0));
            var solid = Drawn(level.Course, "static", 5, 1, closed);
            (solid.isPartOfStaticBatch, Also<MeshCollider>(solid).sharedMesh) = (true, Square(0.1f));
            var group = Add<LODGroup>(level.Course, "tree");
            group.SetLODs(Enumerable.Range(1, 2).Select(y => new LOD { renderers = new[] { Drawn(group, "level", 6, y) } }).ToArray());
            level.Load();
            That(Enumerable.Range(-3, 7).All(x => level.Probe(x, 0) is { Found: true, Point: { Y: 0 } }));
            That(Near(level.Probe(5, 0).Point.Y, 1) && Near(level.Probe(6, 0).Point.Y, 1));
            ExpectErrors("closed does not collide: it needs a mesh with Read/Write", "batched does not collide: static", "empty does not");
        }

        public static void ALooseRigidbodyIsNoGroundAndAKinematicOneIs()
        {
            using var level = new Level();
            level.AddBox<Transform>("lid", default, Vector3.one, Add<Rigidbody>(level.Course, "crate"));
            level.AddBox<Rigidbody>("block", new(2, 0, 0), Vector3.one, level.Course).isKinematic = true;
            level.Load();
            That(level.Probe(0, 0) is { Found: true, Point: { Y: 0 } } && Near(level.Probe(2, 0).Point.Y, 0.5));
        }

        public static void ATerrainsCellsAreDividedFromTheirLeastCorner()
        {
            using var level = new Level();
            var data = new TerrainData { Heights = new float[2, 2], Holes = new[,] { { true } }, size = Vector3.one };
            data.Heights[1, 1] = 1;
            Add<Terrain>(level.Course, "terrain", 10).terrainData = data;
            level.Load();
            That(Near(level.Probe(10.5, 0.4).Point.Y, 0.4, 0.001));
        }

        public static void ACourseWhoseMeshesDoNotCountIsAnError()
        {
            using var level = new Level();
            Also<Renderer>(level.Floor).enabled = false;
            level.Load();
            Play(0.1);
            ExpectErrors("the course course has no ground");
        }

        public static void MaterialsAndSteepFacesHaveTheirSurfaces()
        {
            using var level = new Level();
            var (ice, kerb) = (new Material(), level.AddBox<Renderer>("kerb", new(0, 0, 1), Vector3.one, level.Course));
            kerb.sharedMaterials = new[] { ice };
            level.Course.surfaces = new[] { new GolfBody.MaterialSurface { material = ice, surface = Surface.Ice } };
            level.Course.steepOverDeg = 45;
            var ball = level.AddBall();
            level.Load();
            That(level.Probe(0, 1).Touched.Surface == Surface.Ice && level.Probe(0, 0).Touched.Surface == Surface.Green);
            ball.Strike(new Vector3(0, 0, 2));
            Play(1);
            var impact = level.Events.First(it => it.Kind == EventKind.Impact && it.Normal.Z < -0.9);
            That(impact.Touched.Surface == Surface.Wall && level.Golf.FindPiece(impact.Touched) == kerb.transform);
            That(level.Golf.Find(impact.Ball) == ball);
        }

        public static void PiecesAndHolesComeAndGoWithoutTheOthersBeingRead()
        {
            using var level = new Level();
            var hole = Add<Transform>(level.Golf, "second hole", 20);
            hole.gameObject.SetActive(false);
            var cup = Add<GolfCup>(hole, "cup", 0, 0, 1);
            Add<MeshFilter>(Add<GolfCourse>(hole, "course"), "floor").sharedMesh = Square(4);
            var group = Add<Transform>(level.Course, "group");
            level.Load();
            Play(0.1);
            level.Floor.sharedMesh.isReadable = false;

            var tile = level.AddBox<Transform>("tile", default, Vector3.one, Add<Transform>(group, "row"));
            That(Near(level.Probe(0, 0).Point.Y, 0.5));
            group.gameObject.SetActive(false);
            That(level.Probe(0, 0) is { Found: true, Point: { Y: 0 } });
            group.gameObject.SetActive(true);
            That(Near(level.Probe(0, 0).Point.Y, 0.5));
            UnityEngine.Object.DestroyImmediate(tile.gameObject);
            That(level.Probe(0, 0) is { Found: true, Point: { Y: 0 } } && !level.Probe(20, 0).Found);

            level.Course.enabled = false;
            hole.gameObject.SetActive(true);
            level.AddBall("ball", 20).Strike(new Vector3(0, 0, 1.8f));
            Play(3);
            That(level.Golf.Find(level.Events.Single(it => it.Kind == EventKind.Holed).Cup) == cup && !level.Probe(0, 0).Found);
        }

        public static void ATerrainHasItsHolesAndLayersByZThenX()
        {
            using var level = new Level();
            var (grass, sand) = (new TerrainLayer(), new TerrainLayer());
            var data = new TerrainData { Heights = new float[9, 9], Holes = new bool[8, 8], Alphamaps = new float[32, 32, 3] };
            (data.size, data.terrainLayers) = (new Vector3(8, 1, 8), new[] { grass, sand, new TerrainLayer() });
            for (var i = 0; i < 32 * 32; i++)
            {
                var (z, x) = (i / 32, i % 32);
                data.Holes[z / 4, x / 4] = (z / 4, x / 4) != (1, 6);
                // The two unlisted layers together outweigh the sand, except in a strip that ends within a cell.
                var share = z < 18 ? 0.3f : 0.2f;
                (data.Alphamaps[z, x, 0], data.Alphamaps[z, x, 1], data.Alphamaps[z, x, 2]) = (share, 1 - (2 * share), share);
            }
            Add<Terrain>(level.Course, "terrain", 10).terrainData = data;
            level.Course.layers = new[] { new GolfCourse.LayerSurface { layer = sand, surface = Surface.Bunker } };
            level.Load();
            That(!level.Probe(16.5, 1.5).Found && level.Probe(11.5, 6.5).Found);
            That(level.Probe(17, 4.4).Touched.Surface == Surface.Green && level.Probe(11, 4.6).Touched.Surface == Surface.Bunker);
            That(level.Golf.FindPiece(level.Probe(17, 4).Touched).name == "terrain");
        }

        public static void AnObstacleThatAScriptAddsIsAWallWithNamedPiecesAndKeepsItsCup()
        {
            using var level = new Level();
            level.Load();
            var deck = level.AddBox<GolfObstacle>("deck", new(0, 1, 0), new(1, 0.4f, 1));
            var cup = Add<GolfCup>(deck, "cup", 0, 0.2f);
            var first = deck.Id;
            Add<Transform>(deck, "sound");
            That(deck.Id == first && level.Probe(0.3, 0).Touched.Surface == Surface.Wall);
            var rail = level.AddBox<Transform>("rail", new(2, 0, 0), Vector3.one, deck);
            That(level.Golf.FindPiece(level.Probe(2, 0).Touched) == rail && level.Golf.FindPiece(level.Probe(0.3, 0).Touched) == deck.transform);
            That(level.Golf.World.GetCup(cup.Id).Obstacle == deck.Id);
            Add<GolfObstacle>(level.Golf, "ghost");
            Play(0.1);
            ExpectErrors("ghost: it has no collider");
            Throws<InvalidOperationException>(() => GolfWorld.Above(new GameObject("stray").transform), "stray");
        }
    }
}
