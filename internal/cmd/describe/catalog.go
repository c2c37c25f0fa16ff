package main

import (
	"fmt"
	"slices"
	"strings"

	"instancinglab/internal/experiments"
	"instancinglab/internal/param"
)

// catalogFile has what an embed must know before the wasm has come: enough to
// say what it will show, and to link to it.
func catalogFile() string {
	catalog := experiments.Catalog
	file := heading + fmt.Sprintf("\nexport const LANDING = '%s';\n", catalog.Landing.ID)

	file += "\n/** The methods have spaces between them, and the default first. */\nexport const COURSE = [\n"
	for _, experiment := range catalog.Experiments {
		methods := ""
		for _, setting := range experiment.Settings {
			if setting.Role == param.Method {
				others := slices.DeleteFunc(slices.Clone(setting.Choices), func(method string) bool { return method == setting.Default })
				methods = strings.Join(append([]string{setting.Default}, others...), " ")
			}
		}
		file += fmt.Sprintf("  { id: '%s', group: '%s', methods: '%s' },\n", experiment.ID, experiment.Group, methods)
	}

	var keys []string
	for _, setting := range catalog.Settings() {
		keys = append(keys, setting.Key)
	}
	slices.Sort(keys)
	file += "];\n\nexport const KEYS = [\n"
	for _, key := range keys {
		file += fmt.Sprintf("  '%s',\n", key)
	}
	return file + "];\n"
}
