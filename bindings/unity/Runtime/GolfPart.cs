using System.Collections.Generic;
using UnityEngine;

namespace GolfPhys.Unity
{
    /// <summary>Ties a component to its object in the world by a key, which outlives a restore.</summary>
    internal sealed class GolfPart
    {
        private readonly ObjectKind kind;
        private readonly ulong key;

        /// <summary>The key comes from the names down from the world, so that it is the same on each peer.</summary>
        public GolfPart(Component component, ObjectKind kind)
        {
            (Golf, this.kind) = (GolfWorld.Above(component), kind);
            // FNV-1a. A string's own hash differs from one process to the next.
            key = 14695981039346656037 + (ulong)kind;
            foreach (var name in Names(component.transform))
            {
                foreach (var letter in name + "/")
                {
                    key = unchecked((key ^ letter) * 1099511628211);
                }
            }
            while (!Golf.Keys.Add(key))
            {
                key = unchecked(key + 1);
            }
        }

        public GolfWorld Golf { get; }

        /// <summary>It is 0 while the world has no such object.</summary>
        public ulong Id => Golf.IsOpen ? Golf.OpenWorld.FindKey(kind, key) : 0;

        public void Bind(ulong id) => Golf.World.SetKey(kind, id, key);

        public void Release() => Golf.Keys.Remove(key);

        private IEnumerable<string> Names(Transform it)
        {
            for (; it != Golf.transform; it = it.parent)
            {
                yield return it.name;
            }
        }
    }
}
