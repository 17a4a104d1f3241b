#if UNITY_EDITOR
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace JumpLab
{
    internal static class SelfTestMenu
    {
        [MenuItem("Tools/Jump Lab/Self-test")]
        private static void Run()
        {
            string script = AssetDatabase.GUIDToAssetPath(AssetDatabase.FindAssets("SelfTestMenu t:MonoScript").First());
            using (var report = new StringWriter())
            {
                if (SelfTest.Run(Path.Combine(Path.GetDirectoryName(script), "cases"), report)) Debug.Log(report.ToString());
                else Debug.LogError(report.ToString());
            }
        }
    }
}
#endif
