meant-question = Bedoel je…?
meant-switched-off = { $league }, uitgezet in de instellingen van deze server
meant-otherwise = Zo niet, dan kan **{ $home } – { $away }** doorgaan met jou als scheidsrechter.
meant-referee = Zelf fluiten
meant-opened = ✅ De lobby is open.
