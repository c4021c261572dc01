#pragma warning disable CA1716, CA1720 // Unity's own names
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using N = System.Numerics;

namespace UnityEngine
{
    /// <summary>One that has been destroyed equals null, but no other that has been.</summary>
    public class Object
    {
        public virtual string name { get; set; }
        internal bool IsDestroyed { get; set; }
        public static bool operator ==(Object x, Object y) => x is null ? y?.IsDestroyed != false : y is null ? x.IsDestroyed : ReferenceEquals(x, y);
        public static bool operator !=(Object x, Object y) => !(x == y);
        public override bool Equals(object obj) => obj is null or Object && this == obj as Object;
        public override int GetHashCode() => System.Runtime.CompilerServices.RuntimeHelpers.GetHashCode(this);

        public static void DestroyImmediate(GameObject obj)
        {
            var all = obj.Tree(true).SelectMany(it => it.Components).ToList();
            obj.SetActive(false);
            all.ForEach(it => it.Send("OnDestroy"));
            obj.transform.SetParent(null, false);
            all.ForEach(it => it.IsDestroyed = true);
        }
    }

    public sealed class GameObject : Object
    {
        internal readonly List<Component> Components = new();
        private bool activeSelf = true;

        public GameObject(string name) => (this.name, transform) = (name, AddComponent<Transform>());
        public Transform transform { get; }
        public bool activeInHierarchy => activeSelf && (transform?.parent?.gameObject.activeInHierarchy ?? true);

        public T AddComponent<T>() where T : Component
        {
            var it = (T)Activator.CreateInstance(typeof(T), true);
            it.gameObject = this;
            Components.Add(it);
            (it as MonoBehaviour)?.UpdateActivity();
            return it;
        }

        public void SetActive(bool value)
        {
            activeSelf = value;
            UpdateActivity();
        }

        internal IEnumerable<GameObject> Tree(bool includeInactive) => includeInactive || activeSelf
            ? transform.Children.SelectMany(it => it.gameObject.Tree(includeInactive)).Prepend(this)
            : Enumerable.Empty<GameObject>();

        internal void UpdateActivity()
        {
            var all = Tree(true).SelectMany(it => it.Components.OfType<MonoBehaviour>());
            (PlayerLoop.EnablesInReverse ? all.Reverse() : all).ToList().ForEach(it => it.UpdateActivity());
        }
    }

    public class Component : Object
    {
        private GameObject owner;

        public GameObject gameObject
        {
            get => IsDestroyed ? throw new InvalidOperationException("The object has been destroyed.") : owner;
            internal set => owner = value;
        }

        public Transform transform => gameObject.transform;
        public override string name => gameObject.name;
        public T[] GetComponents<T>() => gameObject.Components.OfType<T>().ToArray();
        public T[] GetComponentsInChildren<T>() => gameObject.Tree(false).SelectMany(it => it.Components.OfType<T>()).ToArray();
        public bool TryGetComponent<T>(out T component) => (component = GetComponents<T>().FirstOrDefault()) is not null;
        public T GetComponentInParent<T>() => gameObject.activeInHierarchy && TryGetComponent(out T found) ? found
            : transform.parent is null ? default : transform.parent.GetComponentInParent<T>();

        internal void Send(string message) =>
            GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic)?.Invoke(this, null);
    }

    public class Transform : Component
    {
        internal readonly List<Transform> Children = new();

        public Transform parent { get; private set; }
        public int childCount => Children.Count;
        public Vector3 localPosition { get; set; }
        public Quaternion localRotation { get; set; } = Quaternion.identity;
        public Vector3 localScale { get; set; } = Vector3.one;
        public Matrix4x4 localToWorldMatrix => Above * Matrix4x4.TRS(localPosition, localRotation, localScale);
        public Vector3 position => Vector3.Of(localToWorldMatrix.Raw.Translation);
        public Quaternion rotation => parent is null ? localRotation : parent.rotation * localRotation;
        private Matrix4x4 Above => parent?.localToWorldMatrix ?? Matrix4x4.identity;

        public Vector3 lossyScale => (Matrix4x4.TRS(default, Quaternion.Inverse(rotation), Vector3.one) * localToWorldMatrix).Raw is var it
            ? new Vector3(it.M11, it.M22, it.M33)
            : default;

        public Transform GetChild(int index) => Children[index];

        public void SetPositionAndRotation(Vector3 position, Quaternion rotation)
        {
            localPosition = Vector3.Of(N.Vector3.Transform(position.Raw, Above.inverse.Raw));
            localRotation = parent is null ? rotation : Quaternion.Inverse(parent.rotation) * rotation;
        }

        public void SetParent(Transform parent, bool worldPositionStays)
        {
            var before = worldPositionStays ? throw new NotSupportedException() : this.parent;
            before?.Children.Remove(this);
            (this.parent = parent)?.Children.Add(this);
            gameObject.UpdateActivity();
            Notify(new[] { before?.gameObject, parent?.gameObject }, "OnTransformChildrenChanged");
            Notify(gameObject.Tree(false), "OnTransformParentChanged");
        }

        private static void Notify(IEnumerable<GameObject> objects, string message) =>
            objects.Where(it => it?.activeInHierarchy == true).SelectMany(it => it.Components).ToList().ForEach(it => it.Send(message));
    }

    public class Behaviour : Component
    {
        private bool isEnabled = true;

        public bool enabled
        {
            get => isEnabled;
            set
            {
                isEnabled = value;
                (this as MonoBehaviour)?.UpdateActivity();
            }
        }
    }

    public class MonoBehaviour : Behaviour
    {
        internal readonly List<IEnumerator> Coroutines = new();
        internal bool HasStarted;

        public Coroutine StartCoroutine(IEnumerator routine)
        {
            Coroutines.Add(routine);
            routine.MoveNext();
            return new Coroutine();
        }

        public void StopAllCoroutines() => Coroutines.Clear();

        internal void UpdateActivity()
        {
            var isActive = enabled && gameObject.activeInHierarchy;
            if (isActive ? PlayerLoop.Active.Add(this) : PlayerLoop.Active.Remove(this))
            {
                Send(isActive ? "OnEnable" : "OnDisable");
            }
        }
    }

    public static class Time
    {
        public static float deltaTime { get; internal set; }
        public static float fixedDeltaTime => 0.02f;
        public static double timeAsDouble { get; internal set; }
        public static double fixedTimeAsDouble { get; internal set; }
    }

    public static class Debug
    {
        internal static readonly List<string> Errors = new();
        public static void Log(object message) => Console.WriteLine(message);
        public static void LogError(object message, Object context) => Errors.Add(message.ToString());
    }

    /// <summary>Unity's player loop.</summary>
    internal static class PlayerLoop
    {
        public static readonly HashSet<MonoBehaviour> Active = new();

        /// <summary>Unity does not say in which order it enables objects.</summary>
        public static bool EnablesInReverse { get; set; }

        public static void Frame(double seconds, Action update = null, Action fixedUpdate = null)
        {
            foreach (var it in Active.Where(it => !it.HasStarted).ToList())
            {
                it.HasStarted = true;
                it.Send("Start");
            }
            var end = Time.timeAsDouble + (float)seconds;
            while (Time.fixedTimeAsDouble + Time.fixedDeltaTime <= end)
            {
                Time.timeAsDouble = Time.fixedTimeAsDouble += Time.deltaTime = Time.fixedDeltaTime;
                fixedUpdate?.Invoke();
                Active.ToList().ForEach(it => it.Send("FixedUpdate"));
                Active.SelectMany(it => it.GetComponents<Rigidbody>()).Distinct().ToList().ForEach(it => it.Step(Time.fixedDeltaTime));
                Active.SelectMany(it => it.Coroutines).ToList().ForEach(it => it.MoveNext());
            }
            (Time.timeAsDouble, Time.deltaTime) = (end, (float)seconds);
            update?.Invoke();
            Active.ToList().ForEach(it => it.Send("LateUpdate"));
        }
    }
}
