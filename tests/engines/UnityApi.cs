// The members of Unity that the kit uses, declared as its scripting reference has them. They do
// nothing: this is only for the compiler to check types against.
#pragma warning disable 626, 660, 661, 824
using System;
using System.Collections.Generic;

namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;
        public extern Vector2(float x, float y);
        public static extern Vector2 one { get; }
        public static extern implicit operator Vector2(Vector3 v);
        public static extern implicit operator Vector3(Vector2 v);
    }

    public struct Vector3
    {
        public float x, y, z;
        public extern Vector3(float x, float y, float z);
        public static extern Vector3 zero { get; }
        public static extern Vector3 Lerp(Vector3 a, Vector3 b, float t);
        public static extern bool operator ==(Vector3 a, Vector3 b);
        public static extern bool operator !=(Vector3 a, Vector3 b);
    }

    public struct Matrix4x4
    {
        public extern Vector3 MultiplyPoint3x4(Vector3 point);
        public static extern bool operator ==(Matrix4x4 a, Matrix4x4 b);
        public static extern bool operator !=(Matrix4x4 a, Matrix4x4 b);
    }

    public struct Rect
    {
        public extern Rect(float x, float y, float width, float height);
        public Vector2 center, size, min, max;
        public float width;
    }

    public struct Color { public static Color gray, red, cyan, yellow, green, white; }
    public struct LayerMask { public static extern implicit operator LayerMask(int value); }
    public struct Mathf { public static extern float Sin(float f); }
    public struct PhysicsShape2D { public PhysicsShapeType2D shapeType; public float radius; }

    public struct ContactFilter2D
    {
        public bool useTriggers;
        public extern void SetLayerMask(LayerMask layerMask);
    }

    public enum KeyCode { X, Z }
    public enum PhysicsShapeType2D { Circle, Capsule, Polygon, Edges }
    public enum RigidbodyType2D { Dynamic, Kinematic, Static }

    public class TooltipAttribute : Attribute { public extern TooltipAttribute(string tooltip); }
    public class DefaultExecutionOrder : Attribute { public extern DefaultExecutionOrder(int order); }

    public class Object { public static extern void Destroy(Object obj); }
    public class TextAsset : Object { public extern string text { get; } }
    public class Sprite : Object { public static extern Sprite Create(Texture2D texture, Rect rect, Vector2 pivot, float pixelsPerUnit); }
    public class Texture2D : Object { public static Texture2D whiteTexture; public int width, height; }
    public class MonoBehaviour : Component { }
    public class SpriteRenderer : Component { public Sprite sprite; public Color color; }
    public class Rigidbody2D : Component { public RigidbodyType2D bodyType; }
    public class PlatformEffector2D : Component { }
    public class BoxCollider2D : Collider2D { public Vector2 size; }
    public class CircleCollider2D : Collider2D { }

    public class GameObject : Object
    {
        public extern GameObject(string name);
        public extern Transform transform { get; }
        public extern T AddComponent<T>() where T : Component;
    }

    public class Component : Object
    {
        public extern Transform transform { get; }
        public extern GameObject gameObject { get; }
        public extern T GetComponent<T>();
    }

    public class Transform : Component
    {
        public extern Vector3 position { get; set; }
        public extern Vector3 localPosition { get; set; }
        public extern Vector3 localScale { get; set; }
        public extern Matrix4x4 localToWorldMatrix { get; }
        public extern bool IsChildOf(Transform parent);
        public extern void SetParent(Transform parent, bool worldPositionStays);
    }

    public class Collider2D : Component
    {
        public bool isTrigger, usedByEffector;
        public extern int shapeCount { get; }
        public extern uint GetShapeHash();
        public extern int GetShapes(PhysicsShapeGroup2D physicsShapeGroup);
    }

    public class PhysicsShapeGroup2D
    {
        public extern PhysicsShapeGroup2D(int shapeCapacity = 1, int vertexCapacity = 8);
        public extern int shapeCount { get; }
        public extern Matrix4x4 localToWorldMatrix { get; set; }
        public extern PhysicsShape2D GetShape(int shapeIndex);
        public extern void GetShapeVertices(int shapeIndex, List<Vector2> vertices);
    }

    public class Physics2D
    {
        public const int DefaultRaycastLayers = -5;
        public static extern void SyncTransforms();
        public static extern int OverlapBox(Vector2 point, Vector2 size, float angle, ContactFilter2D contactFilter, List<Collider2D> results);
    }

    public class Time { public static float time, fixedTime, fixedDeltaTime; }

    public class Debug
    {
        public static extern void Log(object message);
        public static extern void LogError(object message);
    }

    public class Input
    {
        public static extern float GetAxisRaw(string axisName);
        public static extern bool GetButton(string buttonName);
        public static extern bool GetButtonDown(string buttonName);
        public static extern bool GetKey(KeyCode key);
        public static extern bool GetKeyDown(KeyCode key);
    }
}

namespace UnityEngine.InputSystem
{
    public class KeyControl
    {
        public bool isPressed, wasPressedThisFrame;
        public extern float ReadValue();
    }

    public class Keyboard
    {
        public static Keyboard current;
        public KeyControl leftArrowKey, rightArrowKey, upArrowKey, downArrowKey, spaceKey, xKey, zKey;
    }
}

namespace UnityEditor
{
    public class MenuItem : Attribute { public extern MenuItem(string itemName); }

    public class AssetDatabase
    {
        public static extern string[] FindAssets(string filter);
        public static extern string GUIDToAssetPath(string guid);
        public static extern string GetAssetPath(UnityEngine.Object assetObject);
    }
}
