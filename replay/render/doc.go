// Package render shows games of Triangles to people, in English or Chinese.
//
//	          a position   replays      a comparison
//	browser   SVG          HTML         Differences
//	terminal  Text         Transcript
//
// All five write to an [io.Writer] and take the same [Option] values. They only
// read what they are given, and write nothing if they refuse it. The same call
// gives the same bytes on every platform, but the look of the output may
// improve from one release to the next.
//
// Any board fits. One that is more than three times as wide as it is tall, or
// twice as tall as it is wide, is stretched to that shape. Stretching changes
// neither which lines cross nor which stars lie on a line or in a triangle.
//
// Titles, notes, names and comments are always shown as text, whatever markup
// or control characters they hold; see [Printable].
package render
