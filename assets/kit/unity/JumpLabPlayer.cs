using System;
using UnityEngine;
#if !ENABLE_LEGACY_INPUT_MANAGER
using UnityEngine.InputSystem;
#endif

namespace JumpLab
{
    /// <summary>
    /// Puts the controller into a scene: it reads the input, steps once a fixed update, moves this
    /// object and raises events. The object stands at the middle of the feet, or in top view at the
    /// centre. To teleport the player, set its position.
    /// </summary>
    [DefaultExecutionOrder(100)] // Platforms must have taken their place for the tick.
    public class JumpLabPlayer : MonoBehaviour
    {
        [Tooltip("The kit's tuning.json. In the editor it is read again when it changes.")]
        public TextAsset TuningJson;

        [Tooltip("How many units one tile is.")]
        public float TileSize = 1;

        public bool TopView;
        public LayerMask CollisionMask = Physics2D.DefaultRaycastLayers;

        [Tooltip("Its sides are walls. In side view the top is open, and below it is a fall. If empty, it is endless.")]
        public Rect LevelBounds;

        private TickInput pending;
        private Vector3 shownAt; // Within the parent, so that a parent which moves is no teleport.
        private bool hasStepped;
        private Vector3 previous;
#if UNITY_EDITOR
        private TuningFile file;
#endif

        /// <summary>For each tick that has events.</summary>
        public event Action<Events> Happened;

        /// <summary>With the coin's collider. Its object is yours to hide or destroy.</summary>
        public event Action<Collider2D> CoinTaken;

        public Controller Controller { get; private set; }

        /// <summary>It also converts between the controller's pixels and Unity's units.</summary>
        public SceneShapes Shapes { get; private set; }

        /// <summary>Override it for your own bindings, a cutscene or a second player. It is called on each frame.</summary>
        protected virtual TickInput ReadInput()
        {
#if ENABLE_LEGACY_INPUT_MANAGER
            return new TickInput
            {
                Move = new Vec(Input.GetAxisRaw("Horizontal"), -Input.GetAxisRaw("Vertical")),
                JumpHeld = Input.GetButton("Jump"),
                JumpPressed = Input.GetButtonDown("Jump"),
                DashPressed = Input.GetKeyDown(KeyCode.X),
                SprintHeld = Input.GetKey(KeyCode.Z),
            };
#else
            Keyboard keys = Keyboard.current;
            if (keys == null) return default(TickInput);
            return new TickInput
            {
                Move = new Vec(
                    keys.rightArrowKey.ReadValue() - keys.leftArrowKey.ReadValue(),
                    keys.downArrowKey.ReadValue() - keys.upArrowKey.ReadValue()),
                JumpHeld = keys.spaceKey.isPressed,
                JumpPressed = keys.spaceKey.wasPressedThisFrame,
                DashPressed = keys.xKey.wasPressedThisFrame,
                SprintHeld = keys.zKey.isPressed,
            };
#endif
        }

        protected virtual void Start()
        {
            Tuning tuning = Tuning.From(Json.Parse(TuningJson.text));
#if UNITY_EDITOR
            file = new TuningFile(UnityEditor.AssetDatabase.GetAssetPath(TuningJson));
            tuning = file.Tuning;
#endif
            Shapes = new SceneShapes(transform, tuning.WorldTile, TileSize);
            Controller = new Controller(Shapes, tuning, TopView);
            Time.fixedDeltaTime = 1f / tuning.WorldTickRate;
            Shapes.BeginTick(LevelBounds, CollisionMask);
            PlaceController();
        }

        protected virtual void Update()
        {
            // A press must last until a tick has seen it.
            TickInput now = ReadInput();
            now.JumpPressed |= pending.JumpPressed;
            now.DashPressed |= pending.DashPressed;
            pending = now;

            // Frames fall between ticks, so they show a blend of the last two.
            if (shownAt != transform.localPosition) return;
            float share = (Time.time - Time.fixedTime) / Time.fixedDeltaTime;
            Show(Vector3.Lerp(previous, InUnits(), share));
        }

        protected virtual void FixedUpdate()
        {
#if UNITY_EDITOR
            string problemBefore = file.Problem;
            if (file.HasChanged(Time.fixedDeltaTime))
            {
                Controller.Retune(file.Tuning.ForTile(Shapes.Tile));
                Time.fixedDeltaTime = 1f / file.Tuning.WorldTickRate;
            }
            if (file.Problem != null && file.Problem != problemBefore) Debug.LogError(file.Problem);
#endif
            Shapes.BeginTick(LevelBounds, CollisionMask);
            if (shownAt != transform.localPosition) PlaceController();
            previous = InUnits();
            Controller.Step(pending);
            hasStepped = true;
            pending.JumpPressed = pending.DashPressed = false;
            if (Controller.Teleported) previous = InUnits();
            Show(InUnits());

            foreach (LevelShape coin in Controller.NewCoins) CoinTaken?.Invoke(Shapes.ColliderOf(coin));
            if (Controller.Events != Events.None) Happened?.Invoke(Controller.Events);
        }

        private void PlaceController()
        {
            Controller.Place(Shapes.ToPixels(transform.position), respawnThere: !hasStepped);
            previous = InUnits();
            Show(previous);
        }

        private Vector3 InUnits()
        {
            Vector2 point = Shapes.ToUnits(Controller.Position);
            return new Vector3(point.x, point.y, transform.position.z);
        }

        private void Show(Vector3 point)
        {
            transform.position = point;
            shownAt = transform.localPosition;
        }
    }
}
