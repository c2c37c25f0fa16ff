package bridge

import "syscall/js"

// parsedJSON is a model.JSON. Most of a large glTF is animation, which is then
// never copied.
type parsedJSON struct{ value js.Value }

func fromJSON(value js.Value) any {
	switch value.Type() {
	case js.TypeBoolean:
		return value.Bool()
	case js.TypeNumber:
		return value.Float()
	case js.TypeString:
		return value.String()
	case js.TypeObject:
		return parsedJSON{value}
	default:
		return nil
	}
}

func (p parsedJSON) Member(name string) any { return fromJSON(p.value.Get(name)) }

func (p parsedJSON) Element(index int) any { return fromJSON(p.value.Index(index)) }

func (p parsedJSON) Length() int {
	if !p.value.InstanceOf(jsArray) {
		return -1
	}
	return p.value.Length()
}

var jsArray = js.Global().Get("Array")
