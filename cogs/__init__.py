"""What members see: commands, controls, screens, pictures, wording and delivery to Discord."""
