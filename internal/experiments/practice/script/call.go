package script

import (
	"math"
	"strings"
)

// Call is one call to a Function.
type Call struct {
	// Name is the function's, as the text wrote it.
	Name string
	Line int
	// Target is the variable that the result is for, if there is one.
	Target string
	Args   []Value

	run *run
	// nodes are the arguments as they were written.
	nodes []*node
}

// Takes fails unless the call has from least to most arguments.
func (c *Call) Takes(least, most int) {
	if len(c.Args) < least || len(c.Args) > most {
		Fail("arguments", "name", c.Name, "wanted", min(max(len(c.Args), least), most), "found", len(c.Args))
	}
}

func (c *Call) refuse(code string, index int) { Fail(code, "name", c.Name, "place", index+1) }

// IsNumber reports whether an argument is a number, or null.
func (c *Call) IsNumber(index int) bool {
	_, is := asNumber(c.Args[index])
	return is || typeOf(c.Args[index]) == nullType
}

// Int is an argument as one of GL's 32-bit integers.
func (c *Call) Int(index int) int {
	_, isText := c.Args[index].(string)
	switch {
	case typeOf(c.Args[index]) == nullType:
		return 0
	case !c.IsNumber(index) && (!isText || !c.run.javaScript):
		c.refuse("wantsNumber", index)
	}
	return int(int32(toInteger(c.Args[index])))
}

// Object is an argument that names a GL object. WebGL takes null for none, and never a number.
func (c *Call) Object(index int) int {
	if shader, is := c.Args[index].(Record); is {
		c.Args[index] = shader["ID"]
	}
	if _, is := c.Args[index].(float64); is && c.run.javaScript {
		c.refuse("wantsObject", index)
	}
	return c.Int(index)
}

// IsNull reports whether an argument is C's null pointer, which may be written as a plain 0.
func (c *Call) IsNull(index int) bool {
	if pointer, is := c.Args[index].(view); is {
		return pointer.memory == nil && pointer.at == 0
	}
	isLiteral := index < len(c.nodes) && c.nodes[index].kind == literalNode
	return isLiteral && typeOf(c.Args[index]).kind == wholeType && toInteger(c.Args[index]) == 0
}

// Offset is an argument that counts bytes into a buffer. C passes it as a pointer.
func (c *Call) Offset(index int) int {
	pointer, is := c.Args[index].(view)
	switch {
	case c.run.javaScript:
		return c.Int(index)
	case c.IsNull(index):
		return 0
	case (!is || pointer.memory != nil) && typeOf(decayed(c.Args[index])).kind == pointerType:
		c.refuse("dataAsOffset", index)
	case !is || pointer.memory != nil:
		c.refuse("wantsOffset", index)
	}
	return pointer.at
}

// Text is an argument that is a string.
func (c *Call) Text(index int) string {
	text, is := c.Args[index].(string)
	if !is {
		c.refuse("wantsName", index)
	}
	if strings.Contains(text, "${") {
		Unsupported("", "${…}")
	}
	return text
}

// Floats are those of a Float32Array or its buffer, or all that lie after a pointer.
func (c *Call) Floats(index int) []float32 {
	value := c.Args[index]
	if !c.run.javaScript {
		value = decayed(value)
	}
	if _, is := value.(cursor); is {
		Unsupported("integers", c.Name)
	}
	data, is := value.(view)
	switch {
	case !c.run.javaScript && typeOf(value).element != nil && (typeOf(value).kind != pointerType || typeOf(value).isIterator()):
		c.refuse("wantsPointer", index)
	case c.run.javaScript && !is:
		c.refuse("wantsTyped", index)
	case !is || data.memory == nil:
		c.refuse("wantsData", index)
	}
	return data.floats()
}

// Values are the floats that a uniform is given at an argument, where WebGL takes a plain array too.
func (c *Call) Values(index int) []float32 {
	if c.run.javaScript {
		return c.run.floatsOf(c.Args[index])
	}
	if of := typeOf(decayed(c.Args[index])); of.kind == pointerType && of.element != Float {
		c.refuse("wantsPointer", index)
	}
	return c.Floats(index)
}

// Numbers are the arguments from one on. A vector or a matrix counts as its components.
func (c *Call) Numbers(from int) []float32 { return components(c.Args[from:]) }

// Callback is an argument that is a function. Call it before the run ends.
func (c *Call) Callback(index int) func() {
	callee := c.Args[index]
	return func() { c.run.callBack(callee, c, 0.0) }
}

// cellsAt are so many of the variables at an address.
func (c *Call) cellsAt(index, count int) []*cell {
	pointer, is := decayed(c.Args[index]).(cursor)
	if !is || pointer.at < 0 || max(count, 0) > len(pointer.list.cells)-pointer.at {
		c.refuse("wantsAddress", index)
	}
	cells := pointer.list.cells[pointer.at:][:max(count, 0)]
	// The host's own names have no declared type.
	if len(cells) > 0 && cells[0].typed != nil && !cells[0].typed.equals(uintType) {
		c.refuse("wantsAddress", index)
	}
	return cells
}

// Fill gives values to the variables at an address, as glGenBuffers does.
func (c *Call) Fill(index, count int, value func(name string) Value) {
	for _, target := range c.cellsAt(index, count) {
		c.run.store(target, value(target.name))
	}
}

// Each passes the numbers at an address to a function, as glDeleteBuffers needs.
func (c *Call) Each(index, count int, use func(int)) {
	for _, target := range c.cellsAt(index, count) {
		use(int(toInteger(c.run.load(target))))
	}
}

// floatsOf is what a Float32Array makes of a JavaScript array. An item that is an array itself becomes NaN.
func (r *run) floatsOf(collection Value) (floats []float32) {
	r.spend(length(collection) / 4)
	for index := range length(collection) {
		item := r.load(r.item(collection, Integer(index)))
		if inner, is := item.(*List); is && len(inner.cells) == 1 {
			item = inner.cells[0].value
		}
		number, is := asNumber(item)
		if _, isText := item.(string); isText {
			number = toNumber(item)
		} else if !is {
			number = math.NaN()
		}
		floats = append(floats, float32(number))
	}
	return floats
}
