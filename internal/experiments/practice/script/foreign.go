package script

import "strings"

// What this package does not run may well be right. So it is named, and never called a mistake.

// These words each bring a construct that is not run.
const (
	foreignInC = "class template typename namespace enum union switch try throw goto operator this virtual public private " +
		"decltype static_assert extern noexcept and or not alignas"
	foreignInJavaScript = "class switch try throw import export async await yield this typeof instanceof delete void with"
)

// foreignNames are of the languages' own libraries.
const foreignNames = "malloc calloc free memset memmove rand srand time exit fprintf sprintf snprintf stderr puts tan atan atan2 " +
	"asin acos fmod fabs fmin fmax sinf cosf sqrtf floorf ceilf roundf fround sign random M_PI normalize cross dot inverse " +
	"document canvas performance Date Object JSON Number String Map Set Promise ArrayBuffer DataView parseInt setTimeout " +
	"setInterval mat4 vec3 quat m4 twgl THREE arguments"

// Unsupported ends the run at something that is not run. The kind, if not "", has words of its own on the page.
func Unsupported(kind, found string) { Fail("unsupported", "kind", kind, "found", brief(found)) }

func unsupportedAt(line int, found string) {
	failAt(line, "unsupported", "kind", "", "found", brief(found))
}

// MayBeRight reports whether the problem is a limit of the Lab's, which a compiler need not share.
func (p *Problem) MayBeRight() bool {
	return isAmong(p.Code, "unsupported unreadable unknownType notNumber notArray notAssignable readsFloats shaderWord shaderInput shaderNewer")
}

func refuseTheForeign(tokens []*token, javaScript bool) {
	words := foreignInC
	if javaScript {
		words = foreignInJavaScript
	}
	for index, word := range tokens {
		// Nothing would ever call what is assigned to onload.
		if word.isAny(words) && (index == 0 || !tokens[index-1].isAny(". using")) || javaScript && word.is("onload") {
			unsupportedAt(word.line, word.text)
		}
	}
}

// unknown ends the run at a name. Its owner is what it was looked for in, such as "glm::", or "".
func unknown(owner, name string, known map[string]Value) {
	isForeign := isAmong(name, foreignNames) || strings.HasSuffix(name, "Array") && name[0] < 'a'
	if meant := nearest(name, known); meant != "" && !isForeign {
		Fail("misspelt", "name", brief(name), "wanted", meant)
	}
	if isForeign || owner != "" {
		Unsupported("", owner+name)
	}
	Fail("unknown", "name", brief(name))
}
