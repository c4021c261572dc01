using System;
using System.Runtime.CompilerServices;

namespace GolfPhys.Check
{
    internal static class Assert
    {
        public static void That(bool holds, [CallerLineNumber] int line = 0)
        {
            if (!holds)
            {
                throw new InvalidOperationException($"The assertion on line {line} fails.");
            }
        }

        public static T Throws<T>(Action action, string words) where T : Exception
        {
            try
            {
                action();
            }
            catch (T thrown) when (thrown.Message.Contains(words, StringComparison.Ordinal))
            {
                return thrown;
            }
            throw new InvalidOperationException($"Nothing was thrown about \"{words}\".");
        }
    }
}
