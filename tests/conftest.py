pytest_plugins = ["tests.world.fixtures"]
