using System;
using System.Linq;
using System.Reflection;

namespace GolfPhys.Unity.Check
{
    /// <summary>Plays the components on the stand-in for Unity. An error in its console fails a check too.</summary>
    internal static class Program
    {
        private static void Main()
        {
            var checks = new[] { typeof(CourseChecks), typeof(MotionChecks), typeof(RestoreChecks) }
                .SelectMany(it => it.GetMethods(BindingFlags.Public | BindingFlags.Static)).ToList();
            foreach (var check in checks)
            {
                try
                {
                    check.Invoke(null, null);
                }
                catch (TargetInvocationException thrown)
                {
                    Console.Error.WriteLine($"{check.Name}: {thrown.GetBaseException()}");
                    Environment.ExitCode = 1;
                }
            }
            Console.WriteLine($"played {checks.Count} checks of Unity's components on the stand-in");
        }
    }
}
