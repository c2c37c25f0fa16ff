package bridge

import (
	"reflect"
	"strings"
	"syscall/js"
)

// toJS copies a Go value to plain JavaScript. A struct's exported fields become
// properties with a lower-case first letter, and a nil slice an empty array.
// encoding/json would do the same for 150 KB more to download.
func toJS(value any) js.Value {
	if ready, is := value.(js.Value); is {
		return ready
	}
	return convert(reflect.ValueOf(value))
}

func convert(value reflect.Value) js.Value {
	switch value.Kind() {
	case reflect.Invalid:
		return js.Null()
	case reflect.Pointer, reflect.Interface:
		return convert(value.Elem())
	case reflect.Bool:
		return js.ValueOf(value.Bool())
	case reflect.String:
		return js.ValueOf(value.String())
	case reflect.Slice, reflect.Array:
		array := js.ValueOf([]any{})
		for index := range value.Len() {
			array.SetIndex(index, convert(value.Index(index)))
		}
		return array
	case reflect.Map:
		object := js.ValueOf(map[string]any{})
		for entries := value.MapRange(); entries.Next(); {
			object.Set(entries.Key().String(), convert(entries.Value()))
		}
		return object
	case reflect.Struct:
		object := js.ValueOf(map[string]any{})
		for index := range value.NumField() {
			if field := value.Type().Field(index); field.IsExported() {
				object.Set(strings.ToLower(field.Name[:1])+field.Name[1:], convert(value.Field(index)))
			}
		}
		return object
	}
	switch {
	case value.CanInt():
		return js.ValueOf(value.Int())
	case value.CanUint():
		return js.ValueOf(value.Uint())
	default:
		return js.ValueOf(value.Float())
	}
}
